# Each in_LANGUAGE.py builds that language's package and tries it. They share one folder of packages.
if(RICASSO_SLOW_TESTS)
    file(GLOB scripts CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/in_*.py")
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE ".*/in_(.*)\\.py" "bindings/\\1" name "${script}")
        ricasso_add_test(${name} "${RICASSO_PYTHON}" "${script}")
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK bindings)
    endforeach()
endif()
