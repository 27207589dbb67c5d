# The module's sources for the host too, so that they are held to the same warnings and linters as the rest.
if(BUILD_TESTING)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/module/*.c")

    add_library(studio_module OBJECT ${sources})
    target_link_libraries(studio_module PRIVATE ricasso_analysis)
    ricasso_strict_warnings(studio_module)
endif()
