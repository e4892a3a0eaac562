# The engine through its public interface, in real contexts.
find_package(rapidcheck CONFIG REQUIRED)
find_program(SPINDRIFT_GLSLANG_VALIDATOR glslangValidator REQUIRED DOC "The reference GLSL compiler")

add_library(spindrift_gl_harness OBJECT
    harness/allocations.cpp
    harness/assertions.cpp
    harness/assets.cpp
    harness/drawing.cpp
    harness/emitters.cpp
    harness/engine_test.cpp
    harness/gl_spy.cpp
    harness/host_state.cpp
    harness/modules.cpp
    harness/picture.cpp
    harness/reference.cpp
    harness/stepping.cpp
    harness/sub_emitters.cpp)
# GCC sees a mismatch wherever it can inline the replacements of new and delete.
set_property(SOURCE harness/allocations.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
spindrift_compile_options(spindrift_gl_harness)
target_link_libraries(spindrift_gl_harness PUBLIC spindrift::spindrift spindrift::cpu spindrift_context GTest::gtest)
target_compile_definitions(spindrift_gl_harness PUBLIC SPINDRIFT_EFFECTS_FOLDER="${PROJECT_SOURCE_DIR}/samples/effects")

set(suites
    async_load_test.cpp
    attachment_test.cpp
    ballistic_test.cpp
    band_test.cpp
    blend_test.cpp
    bounds_test.cpp
    burst_style_test.cpp
    camera_test.cpp
    capacity_test.cpp
    catch_up_test.cpp
    children_test.cpp
    clock_test.cpp
    collision_effects_test.cpp
    collision_test.cpp
    color_source_test.cpp
    color_test.cpp
    combination_test.cpp
    contact_test.cpp
    context_test.cpp
    control_test.cpp
    cost_test.cpp
    creation_test.cpp
    crowd_test.cpp
    curve_test.cpp
    detail_test.cpp
    displacement_test.cpp
    driver_test.cpp
    edit_test.cpp
    energy_test.cpp
    event_test.cpp
    facing_test.cpp
    failed_edit_test.cpp
    far_origin_test.cpp
    feature_test.cpp
    flipbook_test.cpp
    force_test.cpp
    form_test.cpp
    gpu_time_test.cpp
    guide_test.cpp
    handle_test.cpp
    hook_format_test.cpp
    hook_test.cpp
    host_scene_test.cpp
    host_state_test.cpp
    instance_cost_test.cpp
    instance_test.cpp
    isolation_test.cpp
    large_count_test.cpp
    leak_test.cpp
    lent_texture_test.cpp
    lifetime_test.cpp
    light_test.cpp
    live_count_test.cpp
    live_value_test.cpp
    loading_test.cpp
    long_time_test.cpp
    low_resolution_test.cpp
    material_test.cpp
    memory_test.cpp
    morph_test.cpp
    orbit_test.cpp
    order_test.cpp
    outline_test.cpp
    parameter_test.cpp
    placement_test.cpp
    pose_test.cpp
    property_test.cpp
    randomness_test.cpp
    reference_test.cpp
    replay_test.cpp
    ribbon_test.cpp
    rotation_test.cpp
    sample_test.cpp
    scene_depth_test.cpp
    shape_order_test.cpp
    shape_test.cpp
    sharing_test.cpp
    size_test.cpp
    sort_test.cpp
    source_test.cpp
    space_test.cpp
    spawn_test.cpp
    splat_test.cpp
    sprite_test.cpp
    trail_test.cpp
    velocity_test.cpp
    visibility_test.cpp
    world_test.cpp)

add_executable(spindrift_gl_tests ${suites})
set_target_properties(spindrift_gl_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
# Never built: it gives each file of the unity build an entry in compile_commands.json, for editors and the linter.
add_library(spindrift_gl_suites OBJECT EXCLUDE_FROM_ALL ${suites})

foreach(target spindrift_gl_tests spindrift_gl_suites)
    spindrift_test_options(${target})
    target_link_libraries(${target} PRIVATE spindrift_gl_harness spindrift::io rapidcheck GTest::gtest_main)
    target_compile_definitions(${target} PRIVATE
        SPINDRIFT_SHADERS_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/shaders"
        SPINDRIFT_GLSLANG_VALIDATOR="${SPINDRIFT_GLSLANG_VALIDATOR}")
endforeach()

# Runs the tests that match a filter in one process. The remaining arguments are added to its environment.
function(spindrift_add_gl_shard name filter)
    add_test(NAME gl.${name} COMMAND spindrift_gl_tests --gtest_brief=1 --gtest_filter=${filter})
    set_property(TEST gl.${name} PROPERTY ENVIRONMENT
        "RC_PARAMS=seed=1 max_success=30" MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR} ${ARGN})
endfunction()

# Mesa gives a newer context than the one asked for, which would hide a use of anything newer.
# Optimising shaders would take llvmpipe longer than running them in these three.
set(as_hardware GALLIVM_PERF=nopt MESA_GLSL_VERSION_OVERRIDE=330 "SPINDRIFT_DISGUISE=A graphics card")
spindrift_add_gl_shard(gl */Gl MESA_GL_VERSION_OVERRIDE=3.3 ${as_hardware})
spindrift_add_gl_shard(gles */Gles MESA_GLES_VERSION_OVERRIDE=3.0 ${as_hardware})
spindrift_add_gl_shard(cpu */Cpu GALLIVM_PERF=nopt)
spindrift_add_gl_shard(no_context -*/Gl:*/Gles:*/Cpu)
# A newer context has more state for a host to leave behind, and compute shaders. llvmpipe goes by its own name here.
set(newest Guest.*:Contexts.*:Creation.*:Blending.*:Large*:EsDrivers.*:GpuCost.*:DepthSort.*:Sort*:Splatting.*:LowResolution.*:HookFormatting.*)
spindrift_add_gl_shard(newest ${newest}-*/Cpu)
# ES 3.1 has compute shaders, and texture buffers only as an extension.
spindrift_add_gl_shard(es31 Guest.*/Gles:EsDrivers.*:DepthSort.*/Gles:Splatting.*/Gles:HookFormatting.*/Gles
    MESA_GLES_VERSION_OVERRIDE=3.1 GALLIVM_PERF=nopt)
# Zink is another implementation of GL, on Vulkan. It gets a suite for each way in which the engine uses a driver.
set(drivers Ballistic*:Guest.*:Creation.*:Blending.*:Sprites.*:Ribbons.*:Events.*:LiveCount.*:DepthSort.*:Splatting.*)
spindrift_add_gl_shard(zink ${drivers}:LowResolution.*:Outlines.*-*/Cpu:*/Gles
    MESA_LOADER_DRIVER_OVERRIDE=zink GALLIUM_DRIVER=zink LIBGL_ALWAYS_SOFTWARE=1 SPINDRIFT_RENDERER=zink)
set_tests_properties(gl.gl gl.gles PROPERTIES COST 1000)  # The longest start first.
