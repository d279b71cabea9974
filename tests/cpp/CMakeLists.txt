# Links the C++ core alone, without Python:
#   cmake -S tests/cpp -B build/example && cmake --build build/example && ctest --test-dir build/example
cmake_minimum_required(VERSION 3.20)
project(nasion_example CXX)

add_subdirectory(../.. nasion)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE nasion::core)

enable_testing()
add_test(NAME example COMMAND example)
