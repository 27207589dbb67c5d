option(RICASSO_SLOW_TESTS "Also run the tests that build Ricasso again inside other projects" OFF)

if(RICASSO_SLOW_TESTS)
    ricasso_add_test(embedding/from_source "${RICASSO_PYTHON}" "${CMAKE_CURRENT_LIST_DIR}/from_source.py")
    set_tests_properties(embedding/from_source PROPERTIES TIMEOUT 1800)
endif()
