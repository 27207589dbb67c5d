# The game links only its own content. The mod is built beside it as a file, and tests/packs/test_mods.py makes others.
set(game "${CMAKE_CURRENT_LIST_DIR}/game.yaml")
set(packs "${PROJECT_BINARY_DIR}/examples/packs")
ricasso_add_content(example_mods_content INPUTS "${game}" NAME game BINARY "${packs}/game.ric")
ricasso_add_content(example_mods_mod INPUTS "${game}" "${CMAKE_CURRENT_LIST_DIR}/mod.yaml" NAME mod
                    BINARY "${packs}/mod.ric" KEEP_IDS "${packs}/game.ric")

add_executable(example_mods "${CMAKE_CURRENT_LIST_DIR}/mods.c")
set_target_properties(example_mods PROPERTIES OUTPUT_NAME mods RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
target_link_libraries(example_mods PRIVATE example_mods_content)
ricasso_strict_warnings(example_mods)
