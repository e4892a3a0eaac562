#pragma once

#include "program/export/fit.hpp"
#include "program/export/frame_source.hpp"
#include "program/export/sheet.hpp"

namespace spindrift::samples {

/// An export that goes a frame at a time, so that a window can stay alive meanwhile. It draws in the current GL
/// context, and may change the bound framebuffer.
class ExportJob {
public:
    struct Progress {
        const char* verb;  ///< This is "Skipped", "Measured" or "Drew".
        int done;
        int total;
    };

    /// The options must have passed checkExport. Nothing is drawn yet.
    ExportJob(Shot shot, ExportOptions options, Background background);

    /// Takes one frame. After a failure, the job cannot go on.
    Status advance();
    bool isDone() const { return isDone_; }
    const Progress& progress() const { return progress_; }

    /// Returns the sheet's picture. It needs a finished sheet, as do the next two.
    const Image& sheet() const { return sheet_->image(); }
    /// Returns the key of an effect file that plays the sheet.
    std::string flipbookKey() const;
    /// Returns a sentence on how long the sheet plays.
    std::string advice() const;

private:
    Status beginMeasuring();
    Status beginDrawing();
    Status take(Image frame);
    Status endPass();

    Shot shot_;
    ExportOptions options_;
    Background background_;
    FrameRange range_;
    int overlap_;               ///< A loop draws this many frames past its range.
    float featheredShare_ = 0;  ///< This share of a frame, at each edge, is left for bloom and strays to fade out in.
    std::optional<Fit> fit_;    ///< There is one until the measuring is over.
    Crop crop_{};
    std::optional<FrameSource> source_{};
    std::optional<Sheet> sheet_{};
    Progress progress_{"Drew", 0, 1};
    bool isDone_ = false;
};

}  // namespace spindrift::samples
