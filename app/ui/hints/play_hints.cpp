#include "app/ui/hints/play_hints.h"

#include "app/ui/hints/steps_panel.h"
#include "app/ui/play/play_area.h"
#include "app/ui/widgets/notice.h"

namespace ninegrid {

PlayHints::PlayHints(PlayArea& area, Ask ask)
    : QObject(&area), m_area(area), m_ask(std::move(ask)), m_panel(new HintPanel)
{
    area.place(PlayArea::Slot::Hint, m_panel);
    connect(area.action(PlayAction::Hint), &QAction::triggered, this, &PlayHints::pressHint);
    connect(area.action(PlayAction::Steps), &QAction::triggered, this, &PlayHints::listSteps);
    // A hint outlasts notes, so that the player can copy down what it rules out.
    connect(&area, &PlayArea::positionChanged, this, &PlayHints::dismiss);
    connect(&area, &PlayArea::notesChanged, m_panel, &HintPanel::followNotes);
    connect(&area, &PlayArea::controlsMoved, m_panel, [this](PlayLayout::Controls controls) {
        m_panel->setUnderBoard(controls == PlayLayout::Controls::Under);
    });
    connect(m_panel, &HintPanel::heightChanged, &area, &PlayArea::arrangeLater);
    connect(m_panel, &HintPanel::selectionRequested, &area,
            [&area](Cell cell) { area.choose(Selection(cell)); });
    connect(m_panel, &HintPanel::notesRequested, &area, &PlayArea::request);
    connect(m_panel, &HintPanel::overlayChanged, this, &PlayHints::draw);
    connect(m_panel, &HintPanel::writeRequested, &area, &PlayArea::requestWrite);
    connect(m_panel, &HintPanel::takeBackRequested, &area, &PlayArea::requestErase);
    connect(m_panel, &HintPanel::hintCounted, this, &PlayHints::hintCounted);
    connect(m_panel, &HintPanel::rewindRequested, this, &PlayHints::rewindRequested);
    connect(m_panel, &HintPanel::lessonRequested, this, &PlayHints::lessonRequested);
}

void PlayHints::dismiss()
{
    m_returnsToList = false;
    m_panel->dismiss();
    if (m_steps)
        m_steps->dismiss();
}

std::optional<HintQuestion> PlayHints::question() const
{
    std::optional<HintQuestion> asked = m_ask();
    if (asked)
        asked->notes = m_area.sheet().notes();
    return asked;
}

void PlayHints::pressHint()
{
    if (m_steps)
        m_steps->dismiss();
    if (const std::optional<HintQuestion> asked = question()) {
        m_area.notice()->dismiss();
        m_panel->press(*asked);
    }
}

void PlayHints::listSteps()
{
    if (!m_steps)
        connectSteps();
    m_returnsToList = false;
    m_panel->dismiss();
    if (const std::optional<HintQuestion> asked = question()) {
        m_area.notice()->dismiss();
        m_steps->open(*asked);
    }
}

void PlayHints::connectSteps()
{
    m_steps = new StepsPanel;
    m_area.place(PlayArea::Slot::Steps, m_steps);
    connect(m_steps, &StepsPanel::overlayChanged, this, &PlayHints::draw);
    connect(m_steps, &StepsPanel::nothingToList, this, &PlayHints::pressHint);
    connect(m_steps, &StepsPanel::listed, this,
            [this] { m_panel->countHelp(*question(), Timeline::Event::Steps); });
    connect(m_steps, &StepsPanel::explanationRequested, this,
            [this](const Deduction& step, const Candidates& position) {
                m_panel->explain(*question(), step, position);
                m_returnsToList = true;
            });
    connect(m_panel, &HintPanel::overlayChanged, this, [this](const Overlay& overlay) {
        if (m_returnsToList && overlay == Overlay())
            listSteps();
    });
    connect(&m_area, &PlayArea::notesChanged, this, [this] {
        if (!m_steps->isHidden())
            listSteps();
    });
}

void PlayHints::draw(const Overlay& overlay)
{
    m_area.setOverlay(overlay);
    m_area.notice()->setMakingRoom(overlay != Overlay());
}

} // namespace ninegrid
