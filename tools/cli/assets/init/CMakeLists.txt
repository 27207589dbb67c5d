cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

set(RICASSO_GIT_URL "" CACHE STRING "A repository to build Ricasso from, instead of using an installed one")
set(RICASSO_GIT_TAG HEAD CACHE STRING "The commit or tag to take from it")

if(RICASSO_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(ricasso GIT_REPOSITORY "${RICASSO_GIT_URL}" GIT_TAG "${RICASSO_GIT_TAG}")
    FetchContent_MakeAvailable(ricasso)
else()
    # Ricasso may not be where CMake looks. Try beside the command: the one given, or the one that wrote this project.
    if(RICASSO_EXECUTABLE)
        cmake_path(GET RICASSO_EXECUTABLE PARENT_PATH ricasso_folder)
    elseif(EXISTS "${PROJECT_SOURCE_DIR}/.ricasso-path")
        file(READ .ricasso-path ricasso_folder)
    endif()
    if(ricasso_folder)
        set(hints HINTS "${ricasso_folder}" "${ricasso_folder}/..")
    endif()
    find_package(ricasso REQUIRED ${hints})
endif()

add_executable(game main.c)
ricasso_add_content(game INPUTS content NAME game)

# For completion and hover help in editors; .vscode/settings.json points to it.
add_custom_command(OUTPUT ricasso.schema.json COMMAND ricasso::ricasso schema -o ricasso.schema.json
                   DEPENDS ricasso::ricasso VERBATIM)
add_custom_target(schema ALL DEPENDS ricasso.schema.json)

enable_testing()
add_test(NAME content COMMAND ricasso::ricasso test content WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
