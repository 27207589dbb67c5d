find_package(Threads REQUIRED)
ricasso_find_files(sources *.c)

add_library(ricasso_analysis STATIC ${sources})
target_include_directories(ricasso_analysis PUBLIC ..)
target_link_libraries(ricasso_analysis PUBLIC ricasso_compiler_internals Threads::Threads m)
ricasso_strict_warnings(ricasso_analysis)
