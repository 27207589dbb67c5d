ricasso_find_files(sources src/*.c)

function(ricasso_add_runtime name)
    add_library(ricasso_${name} ${ARGN} ${sources})
    add_library(ricasso::${name} ALIAS ricasso_${name})
    set_target_properties(ricasso_${name} PROPERTIES OUTPUT_NAME ricasso EXPORT_NAME ${name} C_STANDARD 99)
    target_include_directories(
        ricasso_${name}
        PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
        PRIVATE src)
    ricasso_strict_warnings(ricasso_${name})

    # In position-independent code, gcc otherwise inlines no function that another file can call.
    target_compile_options(ricasso_${name} PRIVATE "$<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>")
endfunction()

ricasso_add_runtime(runtime STATIC)

# Games load engines as plug-ins, so where shared libraries exist the static one must be fit to go inside them.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    set_target_properties(ricasso_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(RICASSO_SHARED)
    ricasso_add_runtime(shared SHARED)
    set_target_properties(
        ricasso_shared
        PROPERTIES VERSION ${PROJECT_VERSION}
                   SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
                   ARCHIVE_OUTPUT_NAME ricasso_shared
                   WINDOWS_EXPORT_ALL_SYMBOLS ON)

    # Export what the public headers declare, and none of the functions that the layers share.
    if(NOT WIN32 AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        set(exports "${CMAKE_CURRENT_BINARY_DIR}/exports.h")
        file(CONFIGURE OUTPUT "${exports}" CONTENT
             "#pragma GCC visibility push(default)\n#include \"ricasso.h\"\n#pragma GCC visibility pop\n")
        target_compile_options(ricasso_shared PRIVATE -fvisibility=hidden -include "${exports}")
    endif()
endif()
