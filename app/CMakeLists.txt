# Builds FILES into the program. `<function>()` then lists them under the matching NAMES.
function(hitlab_embed function)
  cmake_parse_arguments(EMBED "" "INTO" "NAMES;FILES" ${ARGN})
  if(NOT EMBED_INTO)
    set(EMBED_INTO hitlab_assets)
  endif()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${EMBED_INTO}_${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  list(JOIN EMBED_NAMES "|" names)
  list(JOIN EMBED_FILES "|" files)
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DNAMES=${names}" "-DFILES=${files}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${EMBED_FILES} "${script}" COMMENT "Embedding ${function}" VERBATIM)
  target_sources(${EMBED_INTO} PRIVATE "${output}")
endfunction()

add_library(hitlab_assets STATIC)
target_link_libraries(hitlab_assets PUBLIC hitlab_internal)
# Each is compiled by itself, so that a program takes only those that it uses.
set_target_properties(hitlab_assets PROPERTIES UNITY_BUILD OFF)
hitlab_embed(font_assets NAMES regular bold mono fallback
  FILES "${HITLAB_FONT_REGULAR}" "${HITLAB_FONT_BOLD}" "${HITLAB_FONT_MONO}" "${HITLAB_FONT_FALLBACK}")
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
list(TRANSFORM shaders REPLACE ".*/" "" OUTPUT_VARIABLE shader_names)
hitlab_embed(shader_assets NAMES ${shader_names} FILES ${shaders})
file(GLOB locales CONFIGURE_DEPENDS base/locale/*.po)
list(TRANSFORM locales REPLACE ".*/(.*)\\.po" "\\1" OUTPUT_VARIABLE language_codes)
hitlab_embed(locale_assets NAMES ${language_codes} FILES ${locales})

file(GLOB lessons CONFIGURE_DEPENDS learn/built_in/*.json)
list(TRANSFORM lessons REPLACE ".*/" "lesson " OUTPUT_VARIABLE lesson_names)
hitlab_embed(lesson_assets NAMES ${lesson_names} FILES ${lessons})

file(GLOB scripts CONFIGURE_DEPENDS explain/listings/js/* grading/*.js)
list(TRANSFORM scripts REPLACE ".*/" "" OUTPUT_VARIABLE script_names)
hitlab_embed(script_assets NAMES ${script_names} FILES ${scripts})

file(GLOB starters CONFIGURE_DEPENDS grading/programs/starters/*)
list(TRANSFORM starters REPLACE ".*/" "" OUTPUT_VARIABLE starter_names)
hitlab_embed(starter_assets NAMES ${starter_names} FILES ${starters})

# The code pane shows these, so what it shows is what was compiled.
file(GLOB shown CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  ../core/shapes/*.hpp ../core/geometry/frame.hpp ../core/masks/packed.hpp
  ../core/queries/broad_phase.hpp ../core/textbook/* ../core/broad_phases/*.hpp
  ../core/convex/*.hpp explain/mistakes/*_tests.cpp)
list(TRANSFORM shown PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE shown_files)
hitlab_embed(source_assets NAMES ${shown} FILES ${shown_files})

hitlab_tier(data -O2)
hitlab_tier(logic -O1 HEADERS kinds/kind.hpp)
hitlab_tier(panels -Og USES hitlab::imgui
  HEADERS canvas/analysis.hpp canvas/shapes/shape_canvas.hpp widgets/widgets.hpp)

# The layers, in order. cmake/CheckIncludes.cmake holds every include to this order.
hitlab_layer(base data
  USES hitlab::core
  HIDES hitlab_assets fmt::fmt-header-only FastFloat::fast_float hitlab::utfcpp)

hitlab_layer(scene data
  USES hitlab_base)

hitlab_layer(io data
  USES hitlab_scene
  HIDES fmt::fmt-header-only nlohmann_json::nlohmann_json pugixml::pugixml PNG::PNG ZLIB::ZLIB
        hitlab::boost)

hitlab_layer(render data
  USES hitlab_io
  HIDES hitlab_assets fmt::fmt-header-only Freetype::Freetype)

hitlab_layer(kinds logic
  USES hitlab_render
  HIDES fmt::fmt-header-only)

hitlab_layer(explain logic
  USES hitlab_kinds
  HIDES hitlab_assets fmt::fmt-header-only)

hitlab_layer(grading logic
  USES hitlab_explain
  HIDES hitlab_assets hitlab_quickjs)

hitlab_layer(canvas logic
  USES hitlab_grading)

hitlab_layer(widgets panels
  USES hitlab_canvas hitlab::imgui
  HIDES hitlab_assets)

# Each view is a library of its own, so a change to one compiles no other.
add_library(hitlab_views INTERFACE)
file(GLOB views CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/views" views/*)
set(crowded_views drone many)  # These draw thousands of things in each frame.
foreach(view IN LISTS views)
  set(tier panels)
  if(view IN_LIST crowded_views)
    set(tier logic)
  endif()
  hitlab_layer(views/${view} ${tier}
    USES hitlab_widgets)
  target_link_libraries(hitlab_views INTERFACE hitlab_views_${view})
endforeach()

hitlab_layer(learn panels
  USES hitlab_views
  HIDES hitlab_assets fmt::fmt-header-only hitlab::utf8proc)

# The figures' engine links a shorter list in its place.
set_source_files_properties(learn/view_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

hitlab_layer(session panels
  USES hitlab_learn
  HIDES fmt::fmt-header-only)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(hitlab_session PUBLIC Threads::Threads)
endif()

hitlab_layer(shell panels
  USES hitlab_session)

if(NOT EMSCRIPTEN)
  file(GLOB_RECURSE book CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/book" book/text/* book/style/*)
  list(TRANSFORM book PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/book/" OUTPUT_VARIABLE book_files)
  hitlab_embed(book_assets NAMES ${book} icon.svg FILES ${book_files} "${PROJECT_SOURCE_DIR}/packaging/hitlab.svg")
  hitlab_layer(book panels
    USES hitlab_session
    HIDES hitlab_assets fmt::fmt-header-only hitlab::cmark-gfm)

  hitlab_layer(hosts/programs panels
    USES hitlab_shell hitlab_book)

  hitlab_layer(hosts/cli panels
    USES hitlab_hosts_programs
    HIDES hitlab_assets fmt::fmt-header-only CLI11::CLI11)
  target_compile_definitions(hitlab_hosts_cli PRIVATE HITLAB_VERSION="${PROJECT_VERSION}")

  hitlab_layer(hosts/desktop panels
    USES hitlab_hosts_programs hitlab_glad glfw
    HIDES hitlab_assets)

  file(GLOB start CONFIGURE_DEPENDS hosts/start/*.cpp)
  hitlab_for_this_system(start)
  add_executable(hitlab WIN32 ${start})
  target_link_libraries(hitlab PRIVATE hitlab_hosts_cli hitlab_hosts_desktop)
  set_target_properties(hitlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  hitlab_join_tier(hitlab panels)
  hitlab_warnings(hitlab)
endif()

include(../cmake/Platforms.cmake)
