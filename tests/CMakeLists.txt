# One program for each folder, and one CTest test for each *_test.cpp file in it.
function(caniwin_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PRECOMPILE_IN_UNITY")
    set(target ${folder}-tests)
    add_executable(${target})
    caniwin_sources(${target} FOLDERS ${folder} PRECOMPILE <QTest>
        PRECOMPILE_IN_UNITY ${arg_PRECOMPILE_IN_UNITY})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE test-support ${arg_UNPARSED_ARGUMENTS})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        # Qt Test exits with 0 from a suite that this system cannot run.
        set_property(TEST ${folder}/${name} PROPERTY
            SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z:]+::initTestCase")
        if(WIN32 AND NOT CMAKE_CROSSCOMPILING)
            # The offscreen platform does not find Windows' fonts by itself.
            set_property(TEST ${folder}/${name} PROPERTY
                ENVIRONMENT "QT_QPA_FONTDIR=$ENV{WINDIR}/Fonts")
        endif()
    endforeach()
endfunction()

if(CANIWIN_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    add_library(test-support STATIC)
    caniwin_sources(test-support FOLDERS support)
    target_link_libraries(test-support PUBLIC core Qt6::Test)
    # Qt 6.8's QTRY macros narrow their own timeout.
    if(Qt6_VERSION MATCHES "^6\\.8\\.")
        target_compile_options(test-support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-conversion>)
    endif()
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        # Where Wine shows this system's files.
        set(drive Z:)
        add_executable(stand-in wine/stand_in.cpp)
        target_link_libraries(stand-in PRIVATE Qt6::Core)
    endif()
    target_compile_definitions(test-support PRIVATE
        CANIWIN_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
        CANIWIN_BIN_DIR="${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

    # scripts/check-arm compares what this prints with what its ARM64 build prints.
    add_executable(solver-answers EXCLUDE_FROM_ALL arm/main.cpp)
    target_link_libraries(solver-answers PRIVATE solver hwy::hwy)

    caniwin_tests(core hwy::hwy PRECOMPILE_IN_UNITY core/lesson/slide.h core/solver/solve.h)
    if(NOT CANIWIN_CORE_ONLY)
        caniwin_tests(figures figures PRECOMPILE_IN_UNITY ui/publish/catalogue.h)
        caniwin_tests(window ui Qt6::Charts PRECOMPILE_IN_UNITY ui/window/main_window.h)
        # These only drive optimized libraries, and optimizing them takes longer than running them.
        target_compile_options(window-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
        caniwin_tests(cli Qt6::Gui)
        add_dependencies(window-tests caniwin-cli)
        target_sources(window-tests PRIVATE cli/web/browser.cpp)
        add_dependencies(cli-tests installable)
    endif()
endif()

if(CANIWIN_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(CANIWIN_FUZZERS)
    add_subdirectory(fuzz)
endif()
