# This example has content of its own, on top of the core.
ricasso_add_content(example_skirmish_content INPUTS "${PROJECT_SOURCE_DIR}/content/core"
                    "${CMAKE_CURRENT_LIST_DIR}/skirmish.yaml" NAME game)

add_executable(example_skirmish "${CMAKE_CURRENT_LIST_DIR}/skirmish.c" "${CMAKE_CURRENT_LIST_DIR}/company.c"
                                "${CMAKE_CURRENT_LIST_DIR}/menu.c")
set_target_properties(example_skirmish PROPERTIES OUTPUT_NAME skirmish RUNTIME_OUTPUT_DIRECTORY
                                                                       "${PROJECT_BINARY_DIR}/examples")
target_link_libraries(example_skirmish PRIVATE example_skirmish_content)
ricasso_strict_warnings(example_skirmish)
add_test(NAME examples/skirmish COMMAND example_skirmish)
