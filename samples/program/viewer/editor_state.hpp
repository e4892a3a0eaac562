#pragma once

#include "program/editor/clipboard.hpp"
#include "program/editor/gradient_tracks.hpp"
#include "program/editor/handles.hpp"
#include "program/editor/schedule.hpp"
#include "program/editor/visibility.hpp"
#include "program/viewer/profiler.hpp"
#include "scene/timeline.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace spindrift::samples {

/// A handle that the user holds. Each frame of the drag starts again from what was there at its beginning.
struct GizmoDrag {
    Handle handle;
    Projection projection;
    glm::vec2 from;
    std::size_t revision;  ///< The drag ends if anything else takes the document past this revision.
    Emitter emitter;
    InstancePath path;
};

/// A part of the timeline that the user holds.
struct TimelineDrag {
    std::optional<Grip> grip{};  ///< With none, the loop range is held.
    double offset = 0;           ///< The grip lies this many seconds after the pointer.
    double anchor = 0;           ///< This end of the loop range stays where it is.
    double span = 0;             ///< The timeline keeps this length, so that the grip does not run from the pointer.
};

/// When an emitter's particles are born, and how long the last ones live on.
struct EmitterTiming {
    Interval births;
    double lifetime = 0;
};

/// A gradient's tracks are kept for as long as they still give its stops, since a new stop changes nothing at first.
struct KeptGradient {
    Gradient stops;
    GradientTracks tracks;
};

/// The part of the editor's state that carries over from one effect to the next.
struct Workspace {
    // The sizes of the panes are in lines.
    float treeWidth = 22.5F;
    float inspectorWidth = 30;
    float timelineHeight = 15;
    Tool tool = Tool::Move;
    bool grid = true;
    bool outlines = true;
    bool bounds = false;
    bool overdraw = false;
    std::optional<Clipping> clipboard{};
};

/// None of the editor's state is saved with the effect.
struct Editor {
    bool shown = false;
    Workspace workspace{};
    std::size_t selected = 0;        ///< This is the index of an emitter of the document.
    bool revealSelected = false;     ///< The lists have yet to scroll to it.
    bool wantsMenu = false;          ///< Its row has been right-clicked.
    std::string gizmo{};             ///< This names the gizmo that has the handles. If none is so named, the shape has.
    std::set<std::string> folded{};  ///< These emitters hide their descendants in the tree. They go by displayName.
    std::string search{};            ///< While this is not empty, the inspector shows only the rows that it matches.
    Visibility visibility{};
    InstancePath path{};
    double speed = 1;
    bool loops = false;
    std::optional<Interval> loopRange{};  ///< With none, a loop covers the whole timeline.
    double timelineZoom = 1;
    /// These two describe the last version of the document that had no error.
    double span = 1;
    std::vector<EmitterTiming> timings{};
    std::optional<GizmoDrag> gizmoDrag{};
    std::optional<TimelineDrag> timelineDrag{};
    std::map<std::string, KeptGradient> gradients{};  ///< They go by their paths.
    std::string parameterProblem{};                   ///< It says why the last value for a parameter was refused.
    Profiler profiler{};

    Interval loop() const { return loopRange.value_or(Interval{0, span}); }
};

}  // namespace spindrift::samples
