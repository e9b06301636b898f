#pragma once

#include "app/base/background.h"
#include "app/formats/saved_grid.h"
#include "app/ui/widgets/page.h"
#include "core/play/draft.h"
#include "core/play/move.h"

class QKeyEvent;
class QLabel;

namespace ninegrid {

class Button;
class NameField;
class PlayArea;

/// Takes a puzzle as it is typed in, row by row, and says after each key what the grid is so far.
/// The grid stays when the player leaves.
class EnterPage : public Page {
    Q_OBJECT

public:
    /// What has been typed so far.
    struct Typed {
        Draft draft;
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
    void take(TypingKey key);
    void play(const Move& move);
    void refresh();
    void showVerdict(const Verdict& verdict);
    void finish();

    Draft m_draft;
    Background m_judging;
    PlayArea* m_area;
    QLabel* m_guidance;
    QLabel* m_verdict;
    NameField* m_name;
    Button* m_play;
};

} // namespace ninegrid
