# The build for an archive: a command with all of its libraries inside it. tools/archive/make drives it.
include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")

set(RICASSO_LIBRARY_SOURCES "" CACHE PATH "The folder that holds libyaml, xxhash and libuv1, each as its source")
set(RICASSO_C_LIBRARY_LICENSE "" CACHE FILEPATH "The license of a C library that is linked statically")
if(NOT EXISTS "${RICASSO_LIBRARY_SOURCES}/libuv1/CMakeLists.txt")
    message(FATAL_ERROR "RICASSO_STANDALONE needs RICASSO_LIBRARY_SOURCES; see docs/platforms.md.")
endif()

# macOS allows no static program, but its own library is always there.
set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)
if(NOT MSVC AND NOT APPLE)
    add_link_options(-static)
endif()

ricasso_build_yaml("${RICASSO_LIBRARY_SOURCES}/libyaml")
ricasso_build_xxhash("${RICASSO_LIBRARY_SOURCES}/xxhash/xxhash.h")
ricasso_build_uv("${RICASSO_LIBRARY_SOURCES}/libuv1")

include(GNUInstallDirs)
set(licenses "${CMAKE_INSTALL_DOCDIR}/licenses")
install(FILES "${RICASSO_LIBRARY_SOURCES}/libyaml/License" DESTINATION "${licenses}" RENAME libyaml.txt)
install(FILES "${RICASSO_LIBRARY_SOURCES}/xxhash/LICENSE" DESTINATION "${licenses}" RENAME xxhash.txt)
install(FILES "${RICASSO_LIBRARY_SOURCES}/libuv1/LICENSE" DESTINATION "${licenses}" RENAME libuv.txt)
install(FILES "${RICASSO_LIBRARY_SOURCES}/libuv1/LICENSE-extra" DESTINATION "${licenses}" RENAME libuv-extra.txt OPTIONAL)
if(RICASSO_C_LIBRARY_LICENSE)
    install(FILES "${RICASSO_C_LIBRARY_LICENSE}" DESTINATION "${licenses}" RENAME c-library.txt)
endif()

# MSVC has no arrays of variable length.
if(NOT MSVC)
    add_compile_options(-Werror=vla)
endif()
