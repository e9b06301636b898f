#include "app/ui/progress/moment_list.h"

#include "app/text/places.h"
#include "app/text/technique_text.h"
#include "app/text/words.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>

#include <algorithm>
#include <span>

namespace ninegrid {
namespace {

std::vector<Slide> slidesOf(const Impasse& impasse)
{
    std::vector<Slide> slides = Slides::of(impasse.wayOn, impasse.position);
    // A hint first says where to look, which helps nobody once the game is over.
    if (std::holds_alternative<Proof>(impasse.wayOn))
        std::erase_if(slides, [](const Slide& slide) { return !slide.step; });
    // Nor can its offer to reveal a cell be taken.
    if (std::holds_alternative<Reveal>(impasse.wayOn))
        slides = {{.title = slides.front().title}};
    return slides;
}

} // namespace

MomentList::MomentList(const SolveReview& review)
    : m_rows(new QVBoxLayout(this)),
      m_explanation(new Card(this)),
      m_title(makeLabel({}, TextStyle::Strong)),
      m_text(makeLabel()),
      m_previous(Button::iconOnly(Icon::Back, tr("Previous step"))),
      m_next(Button::iconOnly(Icon::Next, tr("Next step")))
{
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_previous);
    top->addWidget(m_next);
    m_explanation->body()->setContentsMargins(14, 8, 10, 10);
    m_explanation->body()->setSpacing(2);
    m_explanation->body()->addLayout(top);
    m_explanation->body()->addWidget(m_text);
    m_explanation->hide();
    connect(m_previous, &Button::clicked, this, [this] { turnTo(m_slide - 1); });
    connect(m_next, &Button::clicked, this, [this] { turnTo(m_slide + 1); });

    m_rows->setContentsMargins({});
    m_rows->setSpacing(6);
    const Replay& replay = review.replay;
    std::vector<Moment> moments;
    moments.reserve(review.stalls.size());
    for (const Stall& stall : review.stalls)
        //: %1 is a length of time.
        moments.push_back(momentOf(stall, Icon::Pause, tr("Stalled for %1").arg(Words::clock(stall.length))));
    for (const Help& help : review.helps)
        moments.push_back(momentOf(help, replay.frames()[help.frame].cause));
    for (const Mistake& mistake :
         std::span(review.mistakes).first(std::min(review.mistakes.size(), SolveReview::mostListed)))
        moments.push_back(momentOf(mistake, replay));
    std::ranges::stable_sort(moments, {}, [](const Moment& moment) {
        return std::pair(moment.frame, moment.row.icon == Icon::Pause);
    });
    for (const Moment& moment : moments)
        addRow(moment, replay);
    if (m_rows->isEmpty() && replay.isWhole()) {
        QLabel* clean = makeLabel(tr("No hint, no mistake and no long stall."), TextStyle::Quiet);
        clean->setAlignment(Qt::AlignCenter);
        m_rows->addWidget(clean);
    }
}

void MomentList::fold()
{
    m_explanation->hide();
}

Slide MomentList::revealed(Candidate answer, std::optional<Technique> needed)
{
    return {.title = tr("A revealed cell"),
            //: %1 is a technique.
            .text = needed
                        ? tr("Other steps had to come first. The hardest on the way to this cell was “%1”.")
                              .arg(TechniqueText::name(*needed))
                        : tr("No rule that Ninegrid knows leads to this cell."),
            .overlay = {.pattern = {answer.cell}, .marks = {{answer, Overlay::Mark::Role::Placed}}},
            //: %1 is a cell, "R3C5", and %2 a digit.
            .conclusion = tr("%1 holds %2.").arg(Places::cell(answer.cell), Places::digit(answer.digit))};
}

MomentList::Moment MomentList::momentOf(const Help& help, Replay::Frame::Cause cause)
{
    using Cause = Replay::Frame::Cause;
    Moment moment = momentOf(help, Icon::Hint, tr("Took a hint"));
    if (cause != Cause::Hint)
        moment.row.detail = help.needed ? TechniqueText::name(*help.needed) : QString();
    if (cause == Cause::Reveal) {
        moment.row.title = tr("Had a cell revealed");
        if (const auto* reveal = std::get_if<Reveal>(&help.wayOn))
            moment.slides = {revealed(reveal->answer, help.needed)};
    } else if (cause == Cause::Confirm) {
        moment.row.title = tr("Had a digit confirmed");
        moment.slides = {{.title = tr("A right digit"),
                          .text = tr("You asked for a cell that you had already filled correctly.")}};
    } else if (cause == Cause::Steps) {
        moment.row.title = tr("Looked at the list of steps");
    } else if (cause == Cause::Solution) {
        moment.row.title = tr("Saw the solution");
        if (help.needed)
            //: %1 is a technique.
            moment.row.detail = tr("Still needed: %1").arg(moment.row.detail);
    }
    return moment;
}

MomentList::Moment MomentList::momentOf(const Impasse& impasse, Icon icon, const QString& title)
{
    const std::vector<Slide> slides = slidesOf(impasse);
    const auto* proof = std::get_if<Proof>(&impasse.wayOn);
    const auto telling =
        proof ? std::ranges::find(slides, proof->hardest(), &Slide::technique) : slides.begin();
    return {impasse.frame, {.icon = icon, .title = title, .detail = telling->title}, slides};
}

MomentList::Moment MomentList::momentOf(const Mistake& mistake, const Replay& replay)
{
    const auto [cell, digit] = mistake.entry;
    std::vector<Slide> slides = Slides::of(mistake.why, mistake.entry, mistake.positionBefore(replay));
    //: %1 is a cell, "R3C5", and %2 and %3 are digits.
    const QString truth =
        tr("%1 holds %2, not %3.")
            .arg(Places::cell(cell), Places::digit(*replay.puzzle().solution()[cell]), Places::digit(digit));
    const auto* step = std::get_if<Deduction>(&mistake.why);
    const bool provesTruth = step && step->placement && step->placement->cell == cell;
    slides.front().conclusion = provesTruth ? truth : (truth + u'\n' + slides.front().conclusion).trimmed();
    //: A mistake. %1 is a digit and %2 a cell: "R3C5".
    const QString title = tr("Wrong %1 in %2").arg(Places::digit(digit), Places::cell(cell));
    //: A wrong digit. %1 is a length of time.
    QString stood = (mistake.standsAtEnd ? tr("Stood for %1, to the end") : tr("Stood for %1"))
                        .arg(Words::clock(mistake.stood));
    if (!mistake.standsAtEnd && mistake.stood < std::chrono::seconds(2))
        //: A wrong digit.
        stood = tr("Corrected at once");
    for (Slide& slide : slides)
        slide.overlay.wrong = {cell};
    return {mistake.frame, {.icon = Icon::Close, .title = title, .detail = stood}, slides};
}

void MomentList::addRow(const Moment& moment, const Replay& replay)
{
    RowContent content = moment.row;
    //: When something happened. %1 is a time on the game's clock.
    content.verdict = tr("at %1").arg(Words::clock(replay.frames()[moment.frame].at));
    content.tone = RowContent::Tone::Quiet;
    auto* row = new RowButton(content);
    m_rows->addWidget(row);
    connect(row, &RowButton::clicked, this, [this, row, moment] {
        m_frame = moment.frame;
        m_slides = moment.slides;
        m_rows->removeWidget(m_explanation);
        m_rows->insertWidget(m_rows->indexOf(row) + 1, m_explanation);
        setTabOrder(row, m_previous);
        setTabOrder(m_previous, m_next);
        for (Button* button : {m_previous, m_next})
            button->setVisible(m_slides.size() > 1);
        m_explanation->show();
        turnTo(0);
    });
}

void MomentList::turnTo(std::size_t slide)
{
    m_slide = slide;
    enableArrows(*m_previous, *m_next, slide, m_slides.size());
    const Slide& shown = m_slides[m_slide];
    m_title->setText(m_slides.size() > 1
                         ? QString("%1 (%2/%3)").arg(shown.title).arg(m_slide + 1).arg(m_slides.size())
                         : shown.title);
    QStringList lines{shown.conclusion, shown.text, shown.legend};
    lines.removeAll(QString());
    m_text->setText(lines.join(u'\n'));
    Overlay overlay = shown.overlay;
    overlay.numbered = true;
    emit momentChosen(m_frame, overlay, m_explanation);
    announce(this, m_title->text() + u'\n' + m_text->text());
}

} // namespace ninegrid
