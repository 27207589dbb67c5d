function(add_release_program name release)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_LIST_DIR}/${release}/" OUTPUT_VARIABLE sources)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES C_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/release")
    target_compile_options(${name} PRIVATE -Werror=incompatible-pointer-types)
    ricasso_add_content(${name} INPUTS "${CMAKE_CURRENT_LIST_DIR}/${release}/content" NAME game)
endfunction()

add_release_program(release_game 1.0 game.c api.c)

add_release_program(release_1_1_game 1.1 game.c)
add_release_program(release_1_1_calls 1.1 calls.c api.c)
target_link_libraries(release_1_1_calls PRIVATE ricasso::compiler)
