add_executable(example_compile "${CMAKE_CURRENT_LIST_DIR}/compile.c")
set_target_properties(example_compile PROPERTIES OUTPUT_NAME compile RUNTIME_OUTPUT_DIRECTORY
                                                                     "${PROJECT_BINARY_DIR}/examples")
target_link_libraries(example_compile PRIVATE ricasso::compiler)
ricasso_strict_warnings(example_compile)

add_test(NAME examples/compile COMMAND example_compile)
set_tests_properties(examples/compile PROPERTIES PASS_REGULAR_EXPRESSION "^no error\nbeat 3: dawn\n$")
