# What the Windows program needs besides the libraries that it shares with the page.

hitlab_headers(CLI11::CLI11 CLI libcli11-dev)
include(cmake/Glad.cmake)

# These two are built by their own CMake files.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)  # CMake 4 refuses the older version that cmark-gfm names.
foreach(option BUILD_SHARED_LIBS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_BUILD_DOCS GLFW_INSTALL CMARK_TESTS CMARK_SHARED)
  set(${option} OFF)
endforeach()
add_subdirectory("${HITLAB_LIBRARY_SOURCES}/glfw3" glfw EXCLUDE_FROM_ALL)
add_subdirectory("${HITLAB_LIBRARY_SOURCES}/cmark-gfm" cmark-gfm EXCLUDE_FROM_ALL)

add_library(hitlab::cmark-gfm INTERFACE IMPORTED)
target_link_libraries(hitlab::cmark-gfm INTERFACE libcmark-gfm_static)
target_compile_definitions(hitlab::cmark-gfm INTERFACE CMARK_GFM_STATIC_DEFINE)
target_include_directories(hitlab::cmark-gfm INTERFACE
  "${HITLAB_LIBRARY_SOURCES}/cmark-gfm/src" "${PROJECT_BINARY_DIR}/cmark-gfm/src")
set_target_properties(glfw libcmark-gfm_static PROPERTIES UNITY_BUILD OFF)
