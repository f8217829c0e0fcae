cmake_minimum_required(VERSION 3.25)
project(caniwin
    VERSION 2.0.0
    DESCRIPTION "See, play and teach the Can I Win game"
    LANGUAGES CXX)

option(CANIWIN_TESTS "Build the tests" OFF)
option(CANIWIN_BENCHMARKS "Build the benchmarks" OFF)
option(CANIWIN_FUZZERS "Build the libFuzzer targets (clang only)" OFF)
option(CANIWIN_CORE_ONLY "Build nothing that needs Qt Gui" OFF)
option(CANIWIN_WERROR "Treat warnings as errors" OFF)
set(CANIWIN_SANITIZERS "" CACHE STRING "A value for -fsanitize, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(muparser CONFIG REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
add_subdirectory(core)

if(NOT CANIWIN_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets Charts PrintSupport)
    find_package(CLI11 CONFIG REQUIRED)
    add_subdirectory(ui)
    add_subdirectory(app)
    include(cmake/Packaging.cmake)
endif()

enable_testing()
add_subdirectory(tests)
