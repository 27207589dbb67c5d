# tests/packs/test_mods.py gives it its mods.
ricasso_add_content(example_mods_content INPUTS "${CMAKE_CURRENT_LIST_DIR}/game.yaml" NAME game)

add_executable(example_mods "${CMAKE_CURRENT_LIST_DIR}/mods.c")
set_target_properties(example_mods PROPERTIES OUTPUT_NAME mods RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
target_link_libraries(example_mods PRIVATE example_mods_content)
ricasso_strict_warnings(example_mods)
