# The check builds these with its own toolchains. Here they are only compiled, so that they meet the linters, and so that
# a change of API shows at once.
add_library(platform_programs OBJECT "${CMAKE_CURRENT_LIST_DIR}/replay.c" "${CMAKE_CURRENT_LIST_DIR}/pick_only.c"
                                     "${CMAKE_CURRENT_LIST_DIR}/play_only.c")
target_link_libraries(platform_programs PRIVATE ricasso_content)
ricasso_strict_warnings(platform_programs)
