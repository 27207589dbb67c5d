# tests/cli/test_strings.py runs this with the French catalog.
add_executable(example_translate "${CMAKE_CURRENT_LIST_DIR}/translate.c")
ricasso_add_content(example_translate INPUTS "${CMAKE_CURRENT_LIST_DIR}/gate.yaml" NAME game)
set_target_properties(example_translate PROPERTIES OUTPUT_NAME translate RUNTIME_OUTPUT_DIRECTORY
                                                                         "${PROJECT_BINARY_DIR}/examples")
ricasso_strict_warnings(example_translate)
