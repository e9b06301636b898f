#pragma once

#include "app/ui/puzzles/draft_judge.h"
#include "app/ui/puzzles/drawing_input.h"

#include <QCoreApplication>

namespace ninegrid {

struct SketchFlaw;

/// What Enter a puzzle says about the draft.
struct DraftReport {
    enum class Tone { Calm, Ready, Mistake };

    static DraftReport on(const Draft& draft, const DraftPen& pen, const DraftJudge& judge,
                          DrawingInput::Device device);
    static QString howToUse(DraftTool tool, DrawingInput::Device device);

    Tone tone = Tone::Calm;
    QString headline;
    QString guidance;
    /// To be framed on the board.
    CellSet cells;
    /// Whether the words name a cell, so that the board needs its numbers.
    bool namesCells = false;

private:
    /// Half a clue is not judged. Empty if there is none.
    static QString onWorkInHand(const Draft& draft, const DraftPen& pen);
    static DraftReport onFlaw(const SketchFlaw& flaw, int size);
    void pointTo(const std::vector<Clue>& suspects);
    static DraftReport onSlip(const Grid& grid, const PuzzleError& error, DraftTool tool);
    static DraftReport onProgress(const Draft& draft, const DraftPen& pen, const DraftJudge& judge);

    Q_DECLARE_TR_FUNCTIONS(ninegrid::EnterPage)
};

} // namespace ninegrid
