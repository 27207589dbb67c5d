# Each program here prints one file from the command tables.
function(write_from_commands program output destination)
    add_executable(${program} "${CMAKE_CURRENT_LIST_DIR}/${program}.c")
    target_link_libraries(${program} PRIVATE ricasso_commands)
    ricasso_strict_warnings(${program})

    set(path "${PROJECT_BINARY_DIR}/manual/${output}")
    add_custom_command(OUTPUT "${path}" COMMAND ${program} > "${path}" DEPENDS ${program} VERBATIM)
    add_custom_target(${program}_file ALL DEPENDS "${path}")
    install(FILES "${path}" DESTINATION "${destination}")
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/manual")
write_from_commands(man_page ricasso.1 "${CMAKE_INSTALL_MANDIR}/man1")
write_from_commands(bash_completion ricasso "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
