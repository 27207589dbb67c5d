# ricasso_add_content(<target> INPUTS <file or folder>... [NAME <name>] [STRICT] [TRIM]
#                     [BINARY <file>] [KEEP_IDS <file>])
#
# Compiles YAML into <name>.c and <name>.h whenever it changes, and gives both and the runtime to <target>. A target
# that does not exist yet is created as a static library. docs/cmake.md has the details.
include_guard(GLOBAL)
cmake_policy(VERSION 3.21...3.25)

# A cross build cannot run a compiler made with its own toolchain, so it builds one as a separate, native project.
function(_ricasso_add_host_compiler source_dir binary_dir)
    include(ExternalProject)
    if(CMAKE_HOST_WIN32)
        set(suffix .exe)
    endif()

    # Such a generator builds each configuration in a subfolder. One command serves all of the game's.
    get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(is_multi_config)
        set(command "${binary_dir}/build/Release/ricasso${suffix}")
    else()
        set(command "${binary_dir}/build/ricasso${suffix}")
    endif()

    set(native "${CMAKE_COMMAND}" -E env --unset=CC --unset=CFLAGS --unset=LDFLAGS --unset=CMAKE_TOOLCHAIN_FILE
               --unset=CMAKE_CONFIGURATION_TYPES)
    ExternalProject_Add(
        ricasso_host
        PREFIX "${binary_dir}"
        SOURCE_DIR "${source_dir}"
        BINARY_DIR "${binary_dir}/build"
        CONFIGURE_COMMAND ${native} "${CMAKE_COMMAND}" -G "${CMAKE_GENERATOR}" -DBUILD_TESTING=OFF
                          "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" <SOURCE_DIR>
        BUILD_COMMAND "${CMAKE_COMMAND}" --build <BINARY_DIR> --config Release --target ricasso_cli
        BUILD_BYPRODUCTS "${command}"
        INSTALL_COMMAND ""
        EXCLUDE_FROM_ALL ON)

    # Building it is a single step, so it has to be told what it is made of.
    file(GLOB_RECURSE sources "${source_dir}/compiler/*" "${source_dir}/runtime/*" "${source_dir}/tools/analysis/*"
         "${source_dir}/tools/cli/*")
    ExternalProject_Add_StepDependencies(ricasso_host build ${sources})

    add_executable(ricasso::ricasso IMPORTED GLOBAL)
    set_target_properties(ricasso::ricasso PROPERTIES IMPORTED_LOCATION "${command}")
    add_dependencies(ricasso::ricasso ricasso_host)
endfunction()

# Gives the path or the target of a compiler that runs on this machine.
function(_ricasso_find_compiler result)
    get_property(source_dir GLOBAL PROPERTY RICASSO_SOURCE_DIR)
    get_property(binary_dir GLOBAL PROPERTY RICASSO_BINARY_DIR)

    if(RICASSO_EXECUTABLE OR NOT (TARGET ricasso::ricasso OR source_dir))
        find_program(RICASSO_EXECUTABLE ricasso NO_CMAKE_FIND_ROOT_PATH REQUIRED
                     DOC "The ricasso command that compiles content on this machine")
        if(NOT TARGET ricasso::ricasso)
            add_executable(ricasso::ricasso IMPORTED GLOBAL)
            set_target_properties(ricasso::ricasso PROPERTIES IMPORTED_LOCATION "${RICASSO_EXECUTABLE}")
        endif()

        set(${result} "${RICASSO_EXECUTABLE}" PARENT_SCOPE)
        return()
    endif()

    if(NOT TARGET ricasso::ricasso AND CMAKE_CROSSCOMPILING)
        _ricasso_add_host_compiler("${source_dir}" "${binary_dir}/host")
    elseif(NOT TARGET ricasso::ricasso)
        set(parts tools/analysis tools/cli)
        if(NOT TARGET ricasso::compiler)
            list(PREPEND parts compiler)
        endif()

        foreach(part IN LISTS parts)
            add_subdirectory("${source_dir}/${part}" "${binary_dir}/${part}" EXCLUDE_FROM_ALL)
        endforeach()
    endif()

    set(${result} ricasso::ricasso PARENT_SCOPE)
endfunction()

# Makes a runtime of its own for one pack, with only the features that the pack needs.
function(_ricasso_add_trimmed_runtime runtime features_header)
    get_property(source_dir GLOBAL PROPERTY RICASSO_SOURCE_DIR)
    add_library(${runtime} STATIC)

    if(source_dir)
        file(GLOB_RECURSE sources "${source_dir}/runtime/src/*.c")
        set(include_dir "${source_dir}/runtime/include")
        target_include_directories(${runtime} PRIVATE "${source_dir}/runtime/src")
    else()
        get_property(two_file_dir GLOBAL PROPERTY RICASSO_TWO_FILE_DIR)
        get_property(include_dir GLOBAL PROPERTY RICASSO_INCLUDE_DIR)
        set(sources "${two_file_dir}/ricasso.c")
    endif()

    target_sources(${runtime} PRIVATE ${sources})
    target_include_directories(${runtime} PUBLIC "$<BUILD_INTERFACE:${include_dir}>")
    target_compile_features(${runtime} PRIVATE c_std_99)
    get_target_property(position_independent ricasso::runtime POSITION_INDEPENDENT_CODE)
    if(position_independent OR NOT CMAKE_CROSSCOMPILING)
        set_target_properties(${runtime} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()

    if(MSVC)
        target_compile_options(${runtime} PRIVATE "/FI${features_header}" /Gy)
    else()
        target_compile_options(${runtime} PRIVATE "-include${features_header}" -ffunction-sections -fdata-sections)
    endif()
endfunction()

function(ricasso_add_content target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT;TRIM" "NAME;BINARY;KEEP_IDS" INPUTS)
    if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT DEFINED arg_INPUTS)
        message(FATAL_ERROR "Usage: ricasso_add_content(<target> INPUTS <file or folder>... [NAME <name>] [STRICT] [TRIM] "
                            "[BINARY <file>] [KEEP_IDS <file>])")
    endif()
    if(NOT DEFINED arg_NAME)
        set(arg_NAME content)
    endif()
    if(NOT CMAKE_C_COMPILER_LOADED)
        message(FATAL_ERROR "A pack is C, so the project must enable that language: project(... LANGUAGES C CXX)")
    endif()

    set(inputs "")
    foreach(input IN LISTS arg_INPUTS)
        cmake_path(ABSOLUTE_PATH input NORMALIZE)
        list(APPEND inputs "${input}")
    endforeach()

    _ricasso_find_compiler(compiler)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/ricasso_packs/${target}")
    set(pack "${folder}/${arg_NAME}")
    set(step ${target}_${arg_NAME}_pack)
    file(MAKE_DIRECTORY "${folder}")

    set(options "")
    if(arg_STRICT)
        list(APPEND options --strict)
    endif()
    if(DEFINED arg_KEEP_IDS)
        cmake_path(ABSOLUTE_PATH arg_KEEP_IDS NORMALIZE)
        list(APPEND options --keep-ids "${arg_KEEP_IDS}")
    endif()
    if(DEFINED arg_BINARY)
        cmake_path(ABSOLUTE_PATH arg_BINARY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
        list(APPEND options --binary)
        set_property(GLOBAL PROPERTY "RICASSO_STEP_OF_${arg_BINARY}" ${step})
    endif()

    # The compiler leaves an unchanged pack alone, so a stamp records that it ran. The dependency file also lists the
    # folders, whose times change when a file is added, renamed or deleted.
    add_custom_command(
        OUTPUT "${pack}.stamp"
        BYPRODUCTS "${pack}.c" "${pack}.h" "${pack}_features.h" ${arg_BINARY}
        COMMAND "${compiler}" build ${inputs} -o "${folder}" --name ${arg_NAME} --depfile "${pack}.d" ${options}
        COMMAND "${CMAKE_COMMAND}" "-DPACK=${pack}" "-DTARGET_DIR=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.dir"
                "-DGENERATOR=${CMAKE_GENERATOR}" "-DBINARY=${arg_BINARY}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RicassoStamp.cmake"
        DEPENDS "${compiler}"
        DEPFILE "${pack}.stamp.d"
        COMMENT "Compiling content into ${arg_NAME}.c"
        VERBATIM)
    add_custom_target(${step} DEPENDS "${pack}.stamp")

    # The base may be the BINARY of an earlier call.
    get_property(base_step GLOBAL PROPERTY "RICASSO_STEP_OF_${arg_KEEP_IDS}")
    if(base_step)
        add_dependencies(${step} ${base_step})
    endif()

    if(NOT TARGET ${target})
        add_library(${target} STATIC)
    endif()

    add_dependencies(${target} ${step})
    target_sources(${target} PRIVATE "${pack}.c")

    # With a section for each table, a linker that collects garbage can drop those that the game does not use.
    set_source_files_properties(
        "${pack}.c" TARGET_DIRECTORY ${target}
        PROPERTIES GENERATED ON COMPILE_OPTIONS "$<$<C_COMPILER_ID:GNU,Clang>:-fdata-sections>")
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")

    set(runtime ricasso::runtime)
    if(arg_TRIM)
        set(runtime ${target}_${arg_NAME}_runtime)
        _ricasso_add_trimmed_runtime(${runtime} "${pack}_features.h")
        add_dependencies(${runtime} ${step})
    endif()

    get_target_property(earlier ${target} RICASSO_RUNTIME)
    if(earlier AND NOT earlier STREQUAL runtime)
        message(FATAL_ERROR "TRIM fits the runtime to one pack, and ${target} has more than one")
    endif()
    set_target_properties(${target} PROPERTIES RICASSO_RUNTIME ${runtime})

    # As properties, because target_link_libraries refuses to mix its plain and keyword forms on one target.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${runtime})
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${runtime})
endfunction()
