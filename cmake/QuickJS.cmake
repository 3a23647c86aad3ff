# QuickJS, which runs a student's code: the system's or a conda prefix's, or else built from the
# source that cmake/fetch-quickjs has unpacked. Its library for files and processes is left out.

set(HITLAB_QUICKJS_SOURCE "${PROJECT_SOURCE_DIR}/.cache/quickjs" CACHE PATH "QuickJS's source")
if(NOT EMSCRIPTEN)
  find_path(HITLAB_QUICKJS_INCLUDE quickjs.h PATH_SUFFIXES quickjs)
  find_library(HITLAB_QUICKJS_LIBRARY quickjs PATH_SUFFIXES quickjs)
  find_package(Threads REQUIRED)
endif()

if(HITLAB_QUICKJS_INCLUDE AND HITLAB_QUICKJS_LIBRARY)
  add_library(hitlab_quickjs INTERFACE)
  target_include_directories(hitlab_quickjs SYSTEM INTERFACE "${HITLAB_QUICKJS_INCLUDE}")
  target_link_libraries(hitlab_quickjs INTERFACE "${HITLAB_QUICKJS_LIBRARY}" Threads::Threads m)
  set(HITLAB_QUICKJS_LICENCE /usr/share/doc/libquickjs/copyright)
elseif(EXISTS "${HITLAB_QUICKJS_SOURCE}/quickjs.c")
  set(files quickjs.c libregexp.c libunicode.c cutils.c dtoa.c)
  list(TRANSFORM files PREPEND "${HITLAB_QUICKJS_SOURCE}/")
  add_library(hitlab_quickjs STATIC ${files})
  set_target_properties(hitlab_quickjs PROPERTIES UNITY_BUILD OFF)
  # The folder has a file named VERSION, which hides <version> where names ignore case.
  configure_file("${HITLAB_QUICKJS_SOURCE}/quickjs.h" quickjs/quickjs.h COPYONLY)
  target_include_directories(hitlab_quickjs SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/quickjs")
  target_compile_definitions(hitlab_quickjs PRIVATE _GNU_SOURCE CONFIG_STACK_CHECK= CONFIG_VERSION="")
  # -O1 compiles in half the time of -O2, and grading still takes only milliseconds.
  target_compile_options(hitlab_quickjs PRIVATE -w -O1 -fwrapv -ffp-contract=off -fno-sanitize=all)
  if(EMSCRIPTEN)
    # The engine measures depth by the stack in memory. This makes every call take some of that, so
    # that it runs out before the browser's own stack does.
    target_compile_options(hitlab_quickjs PRIVATE -fstack-protector-all)
  else()
    target_link_libraries(hitlab_quickjs PRIVATE Threads::Threads m)
  endif()
  set(HITLAB_QUICKJS_LICENCE "${HITLAB_QUICKJS_SOURCE}/LICENSE")
else()
  hitlab_need(HITLAB_QUICKJS_LICENCE QuickJS "libquickjs, or cmake/fetch-quickjs .cache/quickjs" quickjs)
endif()
