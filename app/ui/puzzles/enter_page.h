#pragma once

#include "app/ui/puzzles/draft_judge.h"
#include "app/ui/widgets/page.h"
#include "core/play/draft_pen.h"
#include "core/play/move.h"

#include <QTimer>

class QKeyEvent;
class QLabel;

namespace ninegrid {

class Button;
class DraftMenus;
class DrawingInput;
class NameField;
class PlayArea;

/// Takes a puzzle as it is typed in and drawn, and says after each key or stroke what the grid is so far.
/// The grid stays when the player leaves.
class EnterPage : public Page {
    Q_OBJECT

public:
    /// What has been typed so far.
    struct Typed {
        Draft draft;
        DraftTool tool = DraftTool::Digits;
        QString name;
    };

    EnterPage();

    Typed typed() const;
    void setTyped(const Typed& typed);

signals:
    /// The name may be empty.
    void entered(const ninegrid::Puzzle& puzzle, const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class TypingKey { Blank, Back, EndRow, Insert, Remove };

    static std::optional<TypingKey> typingKeyOf(const QKeyEvent& event);
    QWidget* makeVerdictPanel();
    void addCommands();
    void connectMenus();
    void take(TypingKey key);
    void play(const Move& move);
    void refresh();
    void showReport();
    /// Nothing for a variant that is still being checked.
    std::optional<Puzzle> puzzle() const;
    void finish();

    Draft m_draft;
    DraftPen m_pen{m_draft};
    DraftJudge m_judge;
    /// Runs while the old words stay, in the hope that the check is quick.
    QTimer m_patience;
    /// The player asked to play a grid that was still being checked.
    std::optional<Sketch> m_toPlay;
    PlayArea* m_area;
    DrawingInput* m_input;
    DraftMenus* m_menus;
    QList<QAction*> m_rowActions;
    QList<QAction*> m_sumActions;
    QLabel* m_guidance;
    QLabel* m_verdict;
    NameField* m_name;
    Button* m_play;
};

} // namespace ninegrid
