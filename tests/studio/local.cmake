if(RICASSO_SLOW_TESTS)
    ricasso_add_test(studio/page "${CMAKE_CURRENT_LIST_DIR}/run")

    # It shares the wasm build.
    set_tests_properties(studio/page PROPERTIES RESOURCE_LOCK wasm)
endif()
