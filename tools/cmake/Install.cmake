# What `cmake --install` and CPack deliver. Nothing installed holds an absolute path, so a tarball works anywhere.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/ricasso")
set(data_dir "${CMAKE_INSTALL_DATADIR}/ricasso")

# The libraries, and the runtime as two files. An archive has only the source, which suits any compiler.

set(libraries ricasso_runtime)
if(RICASSO_SHARED)
    list(APPEND libraries ricasso_shared)
endif()
set(pkg_config_names ricasso)
if(RICASSO_STANDALONE)
    set(pkg_config_names "")
else()
    if(RICASSO_COMPILER)
        list(APPEND libraries ricasso_compiler)
        list(APPEND pkg_config_names ricasso-compiler)
        install(DIRECTORY compiler/include/ TYPE INCLUDE)
    endif()

    install(TARGETS ${libraries} EXPORT ricasso-runtime INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(EXPORT ricasso-runtime NAMESPACE ricasso:: DESTINATION "${package_dir}")
    export(EXPORT ricasso-runtime NAMESPACE ricasso::)
endif()

install(DIRECTORY runtime/include/ TYPE INCLUDE)

file(GLOB_RECURSE runtime_files CONFIGURE_DEPENDS runtime/*.c runtime/*.h)
add_custom_command(
    OUTPUT two-file/ricasso.h two-file/ricasso.c
    COMMAND "${CMAKE_COMMAND}" -DOUTPUT=two-file -P "${CMAKE_CURRENT_LIST_DIR}/Amalgamate.cmake"
    DEPENDS ${runtime_files} "${CMAKE_CURRENT_LIST_DIR}/Amalgamate.cmake"
    VERBATIM)
add_custom_target(two_file ALL DEPENDS two-file/ricasso.h two-file/ricasso.c)
install(DIRECTORY "${PROJECT_BINARY_DIR}/two-file" DESTINATION "${data_dir}")

# The command, its starter content and the manual.

if(RICASSO_COMPILER)
    install(TARGETS ricasso_cli EXPORT ricasso-compiler)
    install(EXPORT ricasso-compiler NAMESPACE ricasso:: DESTINATION "${package_dir}")
    export(EXPORT ricasso-compiler NAMESPACE ricasso::)
endif()

if(RICASSO_STANDALONE)
    install(DIRECTORY content DESTINATION "${data_dir}")
else()
    install(DIRECTORY content/core DESTINATION "${data_dir}/content")
endif()

install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

# How other builds find it.

function(write_package_config output prefix destination include_dir content_dir two_file_dir)
    configure_package_config_file(
        tools/cmake/ricasso-config.cmake.in "${output}"
        INSTALL_PREFIX "${prefix}"
        INSTALL_DESTINATION "${destination}"
        PATH_VARS include_dir content_dir two_file_dir)
endfunction()

set(modules tools/cmake/RicassoAddContent.cmake tools/cmake/RicassoStamp.cmake)
write_basic_package_version_file(ricasso-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
write_package_config(package/installed-config.cmake "${CMAKE_INSTALL_PREFIX}" "${package_dir}"
                     "${CMAKE_INSTALL_INCLUDEDIR}" "${data_dir}/content" "${data_dir}/two-file")
install(FILES "${PROJECT_BINARY_DIR}/package/installed-config.cmake" DESTINATION "${package_dir}"
        RENAME ricasso-config.cmake)
install(FILES "${PROJECT_BINARY_DIR}/ricasso-config-version.cmake" ${modules} DESTINATION "${package_dir}")

# The build folder is a package too, so that Ricasso can be tried without installing it.
write_package_config(ricasso-config.cmake "${PROJECT_BINARY_DIR}" . "${PROJECT_SOURCE_DIR}/runtime/include"
                     "${RICASSO_CONTENT_DIR}" two-file)
foreach(module IN LISTS modules)
    configure_file(${module} . COPYONLY)
endforeach()

set(pkg_config_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pkg_config_to_headers "${pkg_config_dir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH pkg_config_to_data "${pkg_config_dir}" "${CMAKE_INSTALL_FULL_DATADIR}")

foreach(name IN LISTS pkg_config_names)
    configure_file(tools/cmake/${name}.pc.in package/${name}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/package/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()

# Packages.

set(CPACK_GENERATOR TGZ)
find_program(RICASSO_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(RICASSO_DPKG_SHLIBDEPS AND NOT RICASSO_STANDALONE)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_VENDOR "The Ricasso authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <nobody@ricasso.invalid>"
    CACHE STRING "Who made the package, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "combat system for games: a YAML compiler and a small C runtime")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake")
set(CPACK_PACKAGE_DESCRIPTION "The ricasso command, the runtime and the compiler as libraries,\na CMake package, and starter content.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libyaml-dev, libxxhash-dev")
include(CPack)
