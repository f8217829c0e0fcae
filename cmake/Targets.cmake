set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${CANIWIN_WERROR}>:-Werror>)
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX)
    # As much stack as Linux gives a thread.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

# GCC 12 sees overlapping and endless copies in ordinary std::string code (GCC bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-stringop-overflow)
endif()

# In a unity build GCC takes every source file for a header.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage)
endif()

if(CANIWIN_SANITIZERS)
    add_compile_options(-fsanitize=${CANIWIN_SANITIZERS} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CANIWIN_SANITIZERS})
endif()

# Gives a target every source under the folders. A unity build compiles each folder as one file.
# The PRECOMPILE headers are those that nearly every file includes. A unity build adds the
# PRECOMPILE_IN_UNITY ones, which change too often for other builds, and precompiles nothing for a
# target that names none: with few folders it would not pay.
function(caniwin_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PRECOMPILE;PRECOMPILE_IN_UNITY")
    foreach(folder IN LISTS arg_FOLDERS)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        string(REGEX REPLACE "/$" "" folder "${folder}")
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${parent} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    if(NOT CMAKE_UNITY_BUILD OR arg_PRECOMPILE_IN_UNITY)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <functional> <map> <memory> <optional> <set> <span> <string> <vector>
            ${arg_PRECOMPILE})
    endif()
    if(CMAKE_UNITY_BUILD AND arg_PRECOMPILE_IN_UNITY)
        list(TRANSFORM arg_PRECOMPILE_IN_UNITY PREPEND ${PROJECT_SOURCE_DIR}/)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE_IN_UNITY})
    endif()
endfunction()
