ricasso_find_files(sources *.c)

add_library(ricasso_analysis STATIC ${sources})
target_include_directories(ricasso_analysis PUBLIC ..)
target_link_libraries(ricasso_analysis PUBLIC ricasso_compiler_internals $<$<NOT:$<BOOL:${MSVC}>>:m>)
ricasso_strict_warnings(ricasso_analysis)

# A switch here has no default, so that a member added to one of the runtime's lists cannot be forgotten.
if(CMAKE_PROJECT_NAME STREQUAL "ricasso" AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(ricasso_analysis PRIVATE -Werror=switch)
endif()
