cmake_minimum_required(VERSION 3.20)
project(nasion LANGUAGES CXX)

option(NASION_PYTHON "Build the Python extension, as pip always does" OFF)
option(NASION_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
find_package(Threads REQUIRED)

function(nasion_settings target)
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/cpp)
  foreach(library eigen nanoflann xsimd fast_float)
    target_include_directories(${target} SYSTEM PRIVATE
                               ${PROJECT_SOURCE_DIR}/cpp/third_party/${library})
  endforeach()
  target_link_libraries(${target} PUBLIC Threads::Threads)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -fno-math-errno -fno-trapping-math
                                             $<$<BOOL:${NASION_WERROR}>:-Werror>)
  endif()
endfunction()

# The geometry kernels alone, for C++ programs, built with the caller's compiler flags.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/nasion/math/*.cpp cpp/nasion/spatial/*.cpp
     cpp/nasion/surface/*.cpp cpp/nasion/registration/*.cpp)
add_library(nasion_core STATIC EXCLUDE_FROM_ALL ${core_sources})
add_library(nasion::core ALIAS nasion_core)
nasion_settings(nasion_core)

if(NASION_PYTHON OR SKBUILD)
  include(cpp/bindings/extension.cmake)
endif()
