# What hitlab's own targets have in common.

# For code that includes internal headers, which are named from the top of the repository.
add_library(hitlab_internal INTERFACE)
target_include_directories(hitlab_internal INTERFACE "${PROJECT_SOURCE_DIR}")
if(MSVC)
  target_compile_options(hitlab_internal INTERFACE /fp:precise /utf-8)
else()
  # Exact predicates need every operation rounded as written, whatever flags a parent project sets.
  # The prefix map makes a traced step name its file as core/...
  target_compile_options(hitlab_internal INTERFACE
    -fno-fast-math -ffp-contract=off "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endif()

if(HITLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -DHITLAB_CHECK_PRECONDITIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND HITLAB_BUILD_APP AND NOT HITLAB_SANITIZE)
  # GCC then collects its garbage only from 1 GiB, and not from 128 MiB.
  add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

if(EMSCRIPTEN AND HITLAB_BUILD_APP)
  # Files are refused by throwing, and libpng reports by longjmp.
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # A smaller page.
  string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
endif()

if(MINGW AND HITLAB_BUILD_APP)
  # One file, which needs no DLL of the compiler's, with as much stack as on Linux.
  add_link_options(-static -s -Wl,--stack,8388608)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

function(hitlab_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion $<$<BOOL:${HITLAB_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    # GCC 12 wrongly gives this warning for "text" + std::string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Most of a build's time would go on reading the same headers and on optimising code that runs once
# a frame. So a tier of layers shares a precompiled header, and only the first tier, which has the
# loops over pixels and bytes, is fully optimised.
function(hitlab_tier tier optimisation)
  cmake_parse_arguments(TIER "" "" "USES;HEADERS" ${ARGN})
  set(target hitlab_tier_${tier})
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
  target_link_libraries(${target} PRIVATE hitlab_internal hitlab::core ${TIER_USES})
  list(TRANSFORM TIER_HEADERS PREPEND "${PROJECT_SOURCE_DIR}/app/")
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional>
    <map> <memory> <optional> <random> <set> <span> <string> <variant> <vector> ${TIER_HEADERS})
  set_target_properties(${target} PROPERTIES HITLAB_OPTIMISATION ${optimisation})
  hitlab_optimise(${target} ${tier})
endfunction()

function(hitlab_optimise target tier)
  get_target_property(optimisation hitlab_tier_${tier} HITLAB_OPTIMISATION)
  if(EMSCRIPTEN AND NOT optimisation STREQUAL "-O2")
    set(optimisation -Oz)  # It has to be downloaded.
  endif()
  if(NOT MSVC AND NOT HITLAB_SANITIZE)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  endif()
  if(NOT optimisation STREQUAL "-O2" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
     AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # At these levels, later GCCs wrongly give this warning for the destructor of an empty optional.
    target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
  endif()
endfunction()

function(hitlab_join_tier target tier)
  hitlab_optimise(${target} ${tier})
  target_precompile_headers(${target} REUSE_FROM hitlab_tier_${tier})
endfunction()

# Of NAME_posix.cpp and NAME_windows.cpp, only one is compiled. A file that includes windows.h is
# compiled alone, since that header's macros would spoil any file that came after it.
function(hitlab_for_this_system list)
  set(alone ${${list}})
  list(FILTER alone INCLUDE REGEX "(_windows|/file_stamp)\\.cpp$")
  if(WIN32)
    set_source_files_properties(${alone} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    list(FILTER ${list} EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER ${list} EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# One folder of the program, as the library hitlab_<name>, with _ for /.
# USES are the layers that its headers show;
# HIDES are what only its source files need.
function(hitlab_layer name tier)
  cmake_parse_arguments(LAYER "" "" "USES;HIDES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  hitlab_for_this_system(sources)
  string(REPLACE "/" "_" name "${name}")
  add_library(hitlab_${name} STATIC ${sources})
  target_link_libraries(hitlab_${name} PUBLIC hitlab_internal ${LAYER_USES} PRIVATE ${LAYER_HIDES})
  hitlab_join_tier(hitlab_${name} ${tier})
  hitlab_warnings(hitlab_${name})
endfunction()
