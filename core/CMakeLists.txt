# hitlab::core is the public library: it needs nothing but the C++ standard library.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(hitlab_core STATIC ${sources})
add_library(hitlab::core ALIAS hitlab_core)
target_include_directories(hitlab_core PUBLIC include)
target_compile_features(hitlab_core PUBLIC cxx_std_20)
target_link_libraries(hitlab_core PRIVATE $<BUILD_INTERFACE:hitlab_internal>)
hitlab_warnings(hitlab_core)
if(NOT MSVC)
  # Neither flag changes a result. Without them the inner loop is not vectorised.
  set_source_files_properties(queries/field.cpp queries/part_index.cpp queries/sweep.cpp PROPERTIES
    COMPILE_OPTIONS "-fno-trapping-math;-fno-math-errno")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC packs a Vec2 argument into one register by way of memory, and the stall costs more than a
  # whole prepared query.
  file(GLOB scalar_sources geometry/*.cpp shapes/*.cpp queries/*.cpp)
  list(FILTER scalar_sources EXCLUDE REGEX "/field\\.cpp$")
  set_property(SOURCE ${scalar_sources} APPEND PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
