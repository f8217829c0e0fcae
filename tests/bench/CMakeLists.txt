find_package(benchmark CONFIG REQUIRED)
add_executable(caniwin-bench)
caniwin_sources(caniwin-bench FOLDERS .)
target_link_libraries(caniwin-bench PRIVATE ui benchmark::benchmark)
