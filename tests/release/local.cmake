add_executable(release_game "${CMAKE_CURRENT_LIST_DIR}/1.0/game.c" "${CMAKE_CURRENT_LIST_DIR}/1.0/api.c")
set_target_properties(release_game PROPERTIES C_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/release")
target_compile_options(release_game PRIVATE -Werror=incompatible-pointer-types)
ricasso_add_content(release_game INPUTS "${CMAKE_CURRENT_LIST_DIR}/1.0/content" NAME game)
