# Builds FILES into the program. `<function>()` then lists them under the matching NAMES.
function(hitlab_embed function)
  cmake_parse_arguments(EMBED "" "" "NAMES;FILES" ${ARGN})
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  list(JOIN EMBED_NAMES "|" names)
  list(JOIN EMBED_FILES "|" files)
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DNAMES=${names}" "-DFILES=${files}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${EMBED_FILES} "${script}" COMMENT "Embedding ${function}" VERBATIM)
  target_sources(hitlab_assets PRIVATE "${output}")
endfunction()

add_library(hitlab_assets STATIC)
target_link_libraries(hitlab_assets PUBLIC hitlab_internal)
hitlab_embed(font_assets NAMES regular bold mono fallback
  FILES "${HITLAB_FONT_REGULAR}" "${HITLAB_FONT_BOLD}" "${HITLAB_FONT_MONO}" "${HITLAB_FONT_FALLBACK}")
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
list(TRANSFORM shaders REPLACE ".*/" "" OUTPUT_VARIABLE shader_names)
hitlab_embed(shader_assets NAMES ${shader_names} FILES ${shaders})
file(GLOB locales CONFIGURE_DEPENDS text/locale/*.po)
list(TRANSFORM locales REPLACE ".*/(.*)\\.po" "\\1" OUTPUT_VARIABLE language_codes)
hitlab_embed(locale_assets NAMES ${language_codes} FILES ${locales})

hitlab_layer(text
  SOURCES colors.cpp numbers.cpp strings.cpp utf8.cpp words.cpp
  USES hitlab::core
  HIDES hitlab_assets fmt::fmt FastFloat::fast_float)

hitlab_layer(model
  SOURCES scene.cpp vocabulary.cpp
  USES hitlab_text)

hitlab_layer(formats
  SOURCES base64.cpp files.cpp geojson_reader.cpp json.cpp json_parser.cpp png.cpp scene_builder.cpp
          scene_file.cpp scene_reader.cpp scene_values.cpp scene_writer.cpp source.cpp
          sprite_json.cpp wkt_reader.cpp
  USES hitlab_model
  HIDES fmt::fmt nlohmann_json::nlohmann_json PNG::PNG)

hitlab_layer(cli
  SOURCES classify.cpp help.cpp overlap.cpp program.cpp request.cpp
  USES hitlab_formats
  HIDES fmt::fmt CLI11::CLI11)
target_compile_definitions(hitlab_cli PRIVATE HITLAB_VERSION="${PROJECT_VERSION}")

hitlab_layer(picture
  SOURCES axes.cpp camera.cpp mark_sheet.cpp raster.cpp theme.cpp
  USES hitlab_text)

hitlab_layer(editor
  SOURCES drag.cpp edit.cpp editor.cpp editor_pointer.cpp handles.cpp nearby.cpp picking.cpp
          shape_edits.cpp snapping.cpp
  USES hitlab_model hitlab_picture)

hitlab_layer(sprites
  SOURCES comparison.cpp gallery.cpp method_timer.cpp posing.cpp sprite_editor.cpp
          sprite_pointer.cpp swarm.cpp
  USES hitlab_editor)

hitlab_layer(explain
  SOURCES bit_strip.cpp cards.cpp construction_marks.cpp field_marks.cpp findings.cpp formula.cpp
          headline.cpp marks.cpp mask_cards.cpp precise_card.cpp
  USES hitlab_model hitlab_picture hitlab_sprites)

hitlab_layer(workbench
  SOURCES action.cpp artist.cpp commands.cpp document.cpp editor_marks.cpp examples.cpp keeper.cpp
          sprite_artist.cpp workbench.cpp workbench_masks.cpp workbench_shapes.cpp
  USES hitlab_editor hitlab_explain
  HIDES hitlab_formats)

hitlab_layer(gui
  SOURCES canvas.cpp card_widgets.cpp command_widgets.cpp comparison_panel.cpp dialogs.cpp
          fields.cpp file_browser.cpp fonts.cpp gui.cpp help_page.cpp icons.cpp input_queue.cpp
          inspector.cpp layout.cpp mark_painter.cpp offset_map.cpp scene_panel.cpp sprite_panel.cpp
          status_line.cpp swarm_panels.cpp top_bar.cpp ui.cpp verdict_panel.cpp widgets.cpp
  USES hitlab_workbench hitlab::imgui
  HIDES hitlab_assets)

hitlab_layer(platform
  SOURCES desktop.cpp glfw_input.cpp painter.cpp
  USES hitlab_gui hitlab_glad glfw
  HIDES hitlab_assets)

add_executable(hitlab main.cpp)
target_link_libraries(hitlab PRIVATE hitlab_cli hitlab_platform)
set_target_properties(hitlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
hitlab_warnings(hitlab)
