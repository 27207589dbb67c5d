option(RICASSO_SLOW_TESTS "Also run the tests that build Ricasso again inside other projects" OFF)

if(RICASSO_SLOW_TESTS)
    ricasso_add_test(embedding/from_source "${RICASSO_PYTHON}" "${CMAKE_CURRENT_LIST_DIR}/from_source.py")
endif()
