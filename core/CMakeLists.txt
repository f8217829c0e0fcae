# It is built without Qt, and its objects go into core.
add_library(solver OBJECT)
caniwin_sources(solver FOLDERS base game solver)
target_include_directories(solver PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(solver PRIVATE hwy::hwy Threads::Threads)

add_library(core STATIC)
caniwin_sources(core FOLDERS io cases jobs analysis grade task lesson PRECOMPILE <QObject>
    PRECOMPILE_IN_UNITY core/lesson/slide.h core/solver/solve.h)
set_target_properties(core PROPERTIES AUTOMOC ON)
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(core PUBLIC CANIWIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(core PUBLIC Qt6::Core PRIVATE solver muparser::muparser)

if(LINUX)
    # To confine students' code. It has no CMake package.
    find_path(SECCOMP_HEADERS seccomp.h REQUIRED)
    find_library(SECCOMP_LIBRARY seccomp REQUIRED)
    target_include_directories(core SYSTEM PUBLIC ${SECCOMP_HEADERS})
    target_link_libraries(core PUBLIC ${SECCOMP_LIBRARY})
endif()

set(drivers ${PROJECT_SOURCE_DIR}/resources/drivers)
file(GLOB driverFiles CONFIGURE_DEPENDS ${drivers}/*)
list(FILTER driverFiles EXCLUDE REGEX "(README\\.md|__pycache__)$")
qt_add_resources(core drivers PREFIX /drivers BASE ${drivers} FILES ${driverFiles})

# English is in the sources, so its catalogue is only there to start others from.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
foreach(catalogue IN LISTS catalogues)
    # Debian has the tool without its CMake package.
    find_program(LRELEASE NAMES lrelease-qt6 lrelease NAMES_PER_DIR REQUIRED
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
        COMMAND ${LRELEASE} -silent ${catalogue} -qm ${compiled})
    qt_add_resources(core ${name} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${compiled})
endforeach()

# Highway includes this file again for each instruction set, and unoptimized it is far too slow.
set_source_files_properties(solver/sweep/kernel.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3>)

# Cached rows count only for the solver that wrote them, and nobody has to remember a number.
file(GLOB_RECURSE solverSources CONFIGURE_DEPENDS base/* game/* solver/* jobs/row_cache.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solverSources})
set(solverVersion "")
foreach(source IN LISTS solverSources)
    file(SHA256 ${source} digest)
    string(SHA256 solverVersion "${solverVersion}${digest}")
endforeach()
set_source_files_properties(jobs/row_cache.cpp PROPERTIES
    COMPILE_DEFINITIONS CANIWIN_SOLVER_VERSION="${solverVersion}")
