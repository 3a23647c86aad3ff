# The library's and the readers' tests, with only the code that they are about built again under the
# sanitizers. That is much quicker than HITLAB_SANITIZE, which builds the whole program again.

# Makes the object library sanitized_<target>_objects.
function(hitlab_sanitized_copy target optimisation)
  set(copy sanitized_${target}_objects)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  add_library(${copy} OBJECT ${sources})
  target_include_directories(${copy} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_definitions(${copy} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  target_link_libraries(${copy} PRIVATE hitlab_internal)
  target_compile_options(${copy} PRIVATE -w ${optimisation} ${HITLAB_SANITIZER_OPTIONS})
endfunction()

# The linker takes the objects that it is given before it looks in the ordinary libraries.
function(hitlab_sanitized_tests folder)
  add_executable(sanitized_${folder}_tests)
  foreach(target IN LISTS ARGN)
    target_link_libraries(sanitized_${folder}_tests PRIVATE sanitized_${target}_objects)
  endforeach()
  get_target_property(libraries ${folder}_tests LINK_LIBRARIES)
  target_link_libraries(sanitized_${folder}_tests PRIVATE ${libraries})
  target_link_options(sanitized_${folder}_tests PRIVATE -fsanitize=address,undefined)
  catch_discover_tests(sanitized_${folder}_tests TEST_PREFIX "sanitized/${folder}/"
    PROPERTIES SKIP_RETURN_CODE 4 TIMEOUT 600)
endfunction()

# The tests spend their time in the library. Optimising the rest would take longer than it saves.
hitlab_sanitized_copy(hitlab_core -O1)
set(reading_layers hitlab_base hitlab_scene hitlab_io hitlab_kinds hitlab_learn)
foreach(target IN LISTS reading_layers ITEMS core_tests readers_tests)
  hitlab_sanitized_copy(${target} -O0)
endforeach()

hitlab_sanitized_tests(core core_tests hitlab_core)
hitlab_sanitized_tests(readers readers_tests hitlab_core ${reading_layers})
add_dependencies(sanitized_readers_tests hitlab)
