add_library(app-shared STATIC)
caniwin_sources(app-shared FOLDERS shared)
target_link_libraries(app-shared PRIVATE core CLI11::CLI11)
# CLI11 is slow to compile, so it stays out of the file that the rest share.
set_source_files_properties(shared/parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(caniwin-cli)
caniwin_sources(caniwin-cli FOLDERS cli PRECOMPILE <QString>)
target_link_libraries(caniwin-cli PRIVATE app-shared figures)

add_executable(caniwin WIN32 MACOSX_BUNDLE)
caniwin_sources(caniwin FOLDERS window)
target_link_libraries(caniwin PRIVATE app-shared ui)
if(WIN32)
    foreach(program caniwin caniwin-cli)
        target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/caniwin.rc)
    endforeach()
endif()
set_target_properties(caniwin PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/macos/Info.plist.in
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
