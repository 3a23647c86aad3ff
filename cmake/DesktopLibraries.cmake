# The libraries of the desktop program, as the system or a conda prefix has them.

hitlab_package(glfw3 libglfw3-dev glfw 3.3)
hitlab_package(fmt libfmt-dev fmt)
hitlab_package(nlohmann_json nlohmann-json3-dev nlohmann_json)
hitlab_package(CLI11 libcli11-dev cli11)
hitlab_package(FastFloat libfast-float-dev fast_float)
hitlab_package(pugixml libpugixml-dev pugixml 1.11)
hitlab_package(ZLIB zlib1g-dev zlib)
hitlab_package(PNG libpng-dev libpng)
hitlab_package(Freetype libfreetype-dev freetype)

# utfcpp. Its CMake target has a different name in each major version, and it is only headers.
find_path(HITLAB_UTFCPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp)
hitlab_need(HITLAB_UTFCPP_INCLUDE utfcpp libutfcpp-dev utfcpp)
add_library(hitlab::utfcpp INTERFACE IMPORTED)
target_include_directories(hitlab::utfcpp INTERFACE "${HITLAB_UTFCPP_INCLUDE}")

# Boost.Polygon, which is only headers.
find_path(HITLAB_BOOST_INCLUDE boost/polygon/polygon.hpp)
hitlab_need(HITLAB_BOOST_INCLUDE Boost libboost-dev libboost-headers)
add_library(hitlab::boost INTERFACE IMPORTED)
target_include_directories(hitlab::boost INTERFACE "${HITLAB_BOOST_INCLUDE}")

# For a C library whose Debian package has no CMake files that can be used. Further arguments are
# names of files to prefer.
macro(hitlab_c_library name debian conda)
  string(MAKE_C_IDENTIFIER ${name} upper)
  string(TOUPPER ${upper} upper)
  find_path(HITLAB_${upper}_INCLUDE ${name}.h)
  find_library(HITLAB_${upper}_LIBRARY NAMES ${ARGN} ${name})
  hitlab_need(HITLAB_${upper}_LIBRARY ${name} ${debian} ${conda})
  add_library(hitlab::${name} INTERFACE IMPORTED)
  target_include_directories(hitlab::${name} INTERFACE "${HITLAB_${upper}_INCLUDE}")
  target_link_libraries(hitlab::${name} INTERFACE "${HITLAB_${upper}_LIBRARY}")
endmacro()

hitlab_c_library(utf8proc libutf8proc-dev libutf8proc)
# This reads the book's Markdown. It is linked in, since its shared library is renamed in every release.
hitlab_c_library(cmark-gfm libcmark-gfm-dev cmark-gfm libcmark-gfm.a)

# Dear ImGui. Debian's has no CMake files, and leaves stb to be linked beside it.
find_path(HITLAB_IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui)
find_library(HITLAB_IMGUI_LIBRARY imgui)
hitlab_need(HITLAB_IMGUI_LIBRARY "Dear ImGui" libimgui-dev imgui)
if(HITLAB_IMGUI_INCLUDE AND HITLAB_IMGUI_LIBRARY)
  add_library(hitlab::imgui INTERFACE IMPORTED)
  target_include_directories(hitlab::imgui INTERFACE "${HITLAB_IMGUI_INCLUDE}")
  target_link_libraries(hitlab::imgui INTERFACE "${HITLAB_IMGUI_LIBRARY}" ${CMAKE_DL_LIBS})
  if(EXISTS "${HITLAB_IMGUI_INCLUDE}/backends")
    find_library(HITLAB_STB_LIBRARY stb)
    hitlab_need(HITLAB_STB_LIBRARY "stb, for Dear ImGui" libstb-dev imgui)
    find_path(HITLAB_STB_INCLUDE stb_textedit.h PATH_SUFFIXES stb)
    target_include_directories(hitlab::imgui INTERFACE
      "${HITLAB_IMGUI_INCLUDE}/backends" "${HITLAB_STB_INCLUDE}")
    target_link_libraries(hitlab::imgui INTERFACE "${HITLAB_STB_LIBRARY}")
  endif()
endif()

include(cmake/Glad.cmake)
