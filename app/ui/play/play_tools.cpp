#include "app/ui/play/play_tools.h"

#include "app/ui/widgets/notice.h"

namespace ninegrid {

PlayTools::PlayTools(const PlayActions& actions, Pen& pen, Notice& notice, QObject* parent)
    : QObject(parent), m_actions(actions), m_pen(pen), m_notice(notice)
{
    const auto on = [this](PlayAction which, auto answer) {
        connect(m_actions[which], &QAction::triggered, this, [this, answer](bool checked) {
            answer(checked);
            emit changed();
        });
    };
    on(PlayAction::Fill, [this](bool) { noteAll(Noting::Once); });
    on(PlayAction::LiveNotes, [this](bool live) {
        if (live) {
            noteAll(Noting::Live);
            return;
        }
        emit moveRequested(moves::SetLiveNotes{false});
        m_notice.tell(Notice::Tone::Info, tr("Live candidates are off."));
    });
    on(PlayAction::OneDigit, [this](bool checked) {
        const std::optional<Digit> inHand = m_pen.picked() ? m_pen.picked() : m_sheet.digits()[m_cursor];
        m_filter.digit = checked ? inHand : std::nullopt;
        m_awaitsDigit = checked && !inHand;
        m_pen.putBack();
    });
    on(PlayAction::Pairs, [this](bool checked) { m_filter.pairs = checked; });
    on(PlayAction::Bookmark, [this](bool set) {
        emit moveRequested(set ? moves::Bookmark::Set : moves::Bookmark::Remove);
        if (set)
            m_notice.tell(Notice::Tone::Info, tr("Bookmark set. R returns to it, and B removes it."));
        else
            m_notice.tell(Notice::Tone::Info, tr("Bookmark removed."));
    });
    on(PlayAction::ReturnToBookmark, [this](bool) { emit moveRequested(moves::Bookmark::Return); });
    on(PlayAction::LastSingles, [this](bool) {
        if (m_lastSingles)
            emit moveRequested(*m_lastSingles);
    });
    connect(&notice, &Notice::closed, this, [this](const Notice::Id& id) {
        if (id.topic == Notice::Topic::Tool) {
            putAway();
            emit changed();
        }
    });
}

void PlayTools::noteAll(Noting noting)
{
    const Move move = allNotes(m_sheet, noting);
    const int added = cellsWithNotesAdded(m_sheet, move).size();
    emit moveRequested(move);
    if (added > 0)
        m_notice.tell(Notice::Tone::Info,
                      tr("Candidates were added to your own notes in %n cell(s).", nullptr, added),
                      {tr("Undo"), [this] { m_actions[PlayAction::Undo]->trigger(); }});
    else if (noting == Noting::Live)
        m_notice.tell(Notice::Tone::Info, tr("Live candidates are on."));
}

void PlayTools::present(const PlayView& view, Cell cursor, Offers offers)
{
    m_cursor = cursor;
    const bool playing = view.stage == PlayView::Stage::Playing;
    if (playing && view.sheet != m_sheet) {
        if (view.sheet.givens() != m_sheet.givens() || view.sheet.layout() != m_sheet.layout())
            putAway();
        m_sheet = view.sheet;
        m_lastSingles = m_actions[PlayAction::LastSingles]->isVisible() ? lastSingles(m_sheet) : std::nullopt;
    }
    for (const PlayAction which : {PlayAction::LiveNotes, PlayAction::NoteTints, PlayAction::OneDigit,
                                   PlayAction::Pairs, PlayAction::Bookmark})
        m_actions[which]->setEnabled(playing);
    m_actions[PlayAction::ReturnToBookmark]->setEnabled(playing && view.sheet.hasBookmark());
    m_actions[PlayAction::LastSingles]->setEnabled(playing && m_lastSingles);
    m_actions[PlayAction::LiveNotes]->setChecked(view.sheet.hasLiveNotes());
    m_actions[PlayAction::OneDigit]->setChecked(m_awaitsDigit || m_filter.digit);
    m_actions[PlayAction::Pairs]->setChecked(m_filter.pairs);
    m_actions[PlayAction::Bookmark]->setChecked(view.sheet.hasBookmark());

    offerLastSingles(playing && m_lastSingles && offers == Offers::Made);
    if (const QString text = playing ? explanation() : QString(); text.isEmpty())
        m_notice.withdraw({Notice::Topic::Tool});
    else
        m_notice.stand({.id = {Notice::Topic::Tool}, .text = text});
}

bool PlayTools::takeDigit(Digit digit)
{
    const Pen::Mode mode = m_pen.mode();
    const bool marks = mode == Pen::Mode::Tints || (mode != Pen::Mode::Digits && m_filter.digit == digit);
    if (!std::exchange(m_awaitsDigit, false) && (!m_filter.digit || marks))
        return false;
    m_filter.digit = digit;
    emit changed();
    return true;
}

void PlayTools::putAway()
{
    m_filter = {};
    m_awaitsDigit = false;
    if (m_pen.mode() == Pen::Mode::NoteTints)
        m_pen.setMode(Pen::Mode::Digits);
}

QString PlayTools::explanation() const
{
    if (m_awaitsDigit)
        return tr("Press the digit whose notes you want to see.");
    if (m_pen.mode() == Pen::Mode::NoteTints)
        return tr("A digit colours its note. Press it again for the next colour.");
    if (m_filter.digit)
        return (m_filter.pairs
                    ? tr("Showing only cells with %1 and one other note. Press another digit to see it, or close this to write again.")
                    : tr("Showing only the notes of %1. Press another digit to see it, or close this to write again."))
            .arg(m_filter.digit->value());
    return m_filter.pairs ? tr("Showing only cells with two notes.") : QString();
}

void PlayTools::offerLastSingles(bool offered)
{
    if (std::exchange(m_offered, offered) == offered)
        return;
    if (!offered) {
        m_notice.withdraw({Notice::Topic::LastSingles});
        return;
    }
    m_notice.stand({.id = {Notice::Topic::LastSingles},
                    .tone = Notice::Tone::Success,
                    .text = tr("Only singles are left."),
                    //: A button: write all the remaining digits.
                    .step = {tr("Finish"), [this] { m_actions[PlayAction::LastSingles]->trigger(); }}});
}

} // namespace ninegrid
