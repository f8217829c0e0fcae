target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link)

foreach(reader cases report lesson)
    add_executable(fuzz-${reader} ${reader}_fuzz.cpp)
    target_link_libraries(fuzz-${reader} PRIVATE core)
    target_compile_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
