add_executable(caniwin-cli)
caniwin_sources(caniwin-cli FOLDERS cli PRECOMPILE <QString>)
target_link_libraries(caniwin-cli PRIVATE figures CLI11::CLI11)
# CLI11 is slow to compile, so it stays out of the file that every command shares.
set_source_files_properties(cli/parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(caniwin WIN32)
caniwin_sources(caniwin FOLDERS window)
target_link_libraries(caniwin PRIVATE ui)
