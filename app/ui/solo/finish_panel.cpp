#include "app/ui/solo/finish_panel.h"

#include "app/render/theme.h"
#include "app/text/review_words.h"
#include "app/text/technique_text.h"
#include "app/text/words.h"
#include "app/ui/play/action_key.h"
#include "app/ui/solo/ghost_strip.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "core/logic/grade.h"
#include "core/logic/par.h"

#include <QBoxLayout>
#include <QPainter>

namespace ninegrid {
namespace {

class Medal : public QWidget {
public:
    QSize sizeHint() const override { return QSize(120, 120) * zoom(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::current();
        const qreal radius = std::min({width(), height(), zoomed(120)}) / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.patternTint);
        painter.drawEllipse(QPointF(), radius, radius);
        painter.setBrush(theme.success);
        painter.drawEllipse(QPointF(), radius * 0.8, radius * 0.8);
        paintIcon(painter, Icon::Trophy, QRectF(-radius / 2, -radius / 2, radius, radius), theme.onAccent);
    }
};

} // namespace

FinishPanel::FinishPanel(QAction* undo, QAction* redo)
    : m_medal(new Medal),
      m_headline(makeLabel({}, TextStyle::Title)),
      m_verdict(makeLabel({}, TextStyle::Strong)),
      m_counts(makeLabel()),
      m_par(makeLabel()),
      m_techniques(makeLabel({}, TextStyle::Quiet)),
      m_buttons(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_calendar(Button::iconOnly(Icon::Calendar, tr("Calendar"), Button::Kind::Normal)),
      //: A button: sends one's own run to the player whose ghost one has just raced.
      m_challenge(new Button(tr("Challenge back"), Icon::Flag)),
      m_review(new Button(tr("Review"), Icon::Chart)),
      m_next(new Button(tr("Next puzzle"), Icon::Next, Button::Kind::Primary))
{
    // Only the app's own technique names go into this markup.
    m_techniques->setTextFormat(Qt::RichText);
    m_techniques->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_medal->hide();

    body()->setSpacing(6);
    body()->addStretch();
    body()->addWidget(m_medal);
    for (QLabel* label : {m_headline, m_verdict, m_counts, m_par, m_techniques}) {
        label->setAlignment(Qt::AlignCenter);
        body()->addWidget(label);
    }
    body()->addStretch();
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {undo, redo}) {
        auto* key = new ActionKey(action, this);
        key->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
        buttons->addWidget(key);
    }
    buttons->addWidget(m_review, 1);
    auto* onward = new QHBoxLayout;
    onward->addWidget(m_calendar);
    onward->addWidget(m_next, 1);
    m_buttons->addLayout(buttons);
    m_buttons->addLayout(onward);
    body()->addWidget(m_challenge);
    body()->addLayout(m_buttons);

    connect(m_review, &Button::clicked, this, &FinishPanel::reviewRequested);
    connect(m_challenge, &Button::clicked, this, &FinishPanel::challengeRequested);
    connect(m_calendar, &Button::clicked, this, &FinishPanel::calendarRequested);
    connect(m_next, &Button::clicked, this, &FinishPanel::nextRequested);
    connect(m_techniques, &QLabel::linkActivated, this,
            [this](const QString& link) { emit lessonRequested(static_cast<Technique>(link.toInt())); });
}

void FinishPanel::present(const FinishReport& report, const Grid& givens)
{
    const QString time = tr("Solved in %1").arg(Words::clock(report.tally.time));
    const bool celebrates = report.firstWin && !report.recalled;
    m_headline->setText(celebrates ? tr("Well done!") : time);
    const std::optional<Ghost>& ghost = report.info.ghost;
    m_verdict->setText(ghost ? (GhostStrip::verdict(*ghost, report.tally.time) + u'\n' +
                                (report.outcome.newBest || report.firstWin ? verdict(report) : QString()))
                                   .trimmed()
                             : verdict(report));
    QStringList counts{tr("%n mistake(s)", nullptr, report.tally.mistakes),
                       tr("%n hint(s)", nullptr, report.tally.hints)};
    if (report.streak > 0)
        counts << tr("%n day(s) in a row", nullptr, report.streak);
    m_counts->setText(((celebrates ? time : QString()) + u'\n' + Words::facts(counts)).trimmed());
    m_techniques->clear();
    m_par->clear();
    m_grading.run(
        [givens] { return std::pair(grade(givens), shownPar(givens)); },
        [this, report, celebrates](const std::pair<Grade, std::optional<std::chrono::seconds>>& result) {
            if (report.asDrawn)
                return;
            const auto& [graded, par] = result;
            const bool compared = par && !report.info.begunElsewhere && !report.isAided();
            if (!celebrates)
                m_par->setText(
                    Words::facts({compared ? ReviewWords::againstPar(report.tally.time, *par) : QString(),
                                  ReviewWords::difficulty(graded.difficulty)}));
            listTechniques(graded.worthKnowing());
            fit();
        });
    m_challenge->setVisible(ghost.has_value());
    m_calendar->setVisible(report.info.daily.has_value());

    show();
    announce(this, QStringList{m_headline->text(), m_verdict->text(), m_counts->text()}.join('\n'));
}

void FinishPanel::setReviewable(bool reviewable)
{
    m_review->setEnabled(reviewable);
}

QWidget* FinishPanel::nextButton() const
{
    return m_next;
}

QString FinishPanel::verdict(const FinishReport& report)
{
    const FinishOutcome& outcome = report.outcome;
    if (report.recalled)
        return tr("You have solved this daily puzzle.");
    if (report.asDrawn)
        return tr("That is the setter's solution.");
    if (report.firstWin && outcome.newBest)
        return tr("Your first win at this level, and your first best time.");
    // What a hint costs is said before it is taken. What this setting costs is said only here.
    QString shownAtOnce = tr("With wrong digits shown at once, a game sets no best time.");
    QString elsewhere = tr("You began this puzzle elsewhere, or met it in a race, so it sets no best time.");
    if (report.firstWin) {
        const QString why = report.info.wrongDigitsShown ? shownAtOnce
                            : report.info.begunElsewhere ? elsewhere
                                                         : QString();
        return (tr("Your first win at this level.") + u'\n' + why).trimmed();
    }
    if (outcome.newBest && outcome.previousBest)
        return tr("A new best time! It was %1.").arg(Words::clock(*outcome.previousBest));
    if (outcome.newBest)
        return tr("Your first best time at this level!");
    if (outcome.counts)
        return tr("Your best time is %1.")
            .arg(Words::clock(outcome.previousBest.value_or(report.tally.time)));
    if (outcome.finishedBefore)
        return tr("You have solved this one before, so it sets no best time.");
    if (report.tally.hints > 0)
        return tr("A game with hints sets no best time.");
    if (report.info.wrongDigitsShown)
        return shownAtOnce;
    if (report.info.begunElsewhere)
        return elsewhere;
    return tr("Only a fresh, standard puzzle of its level sets a best time.");
}

void FinishPanel::listTechniques(const std::vector<Technique>& techniques)
{
    QStringList links;
    for (const Technique technique : techniques)
        links << QString("<a href='%1'>%2</a>")
                     .arg(static_cast<int>(technique))
                     .arg(TechniqueText::name(technique).toHtmlEscaped());
    if (!links.isEmpty())
        m_techniques->setText(tr("This puzzle needed: %1").arg(links.join(", ")));
}

void FinishPanel::changeEvent(QEvent* event)
{
    if (event->type() != QEvent::PaletteChange)
        return;
    // A link takes its colour when the text is set.
    const QString links = m_techniques->text();
    m_techniques->clear();
    m_techniques->setText(links);
}

void FinishPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void FinishPanel::fit()
{
    // Under the board, height is taken from the board; beside it there is only so much.
    const bool beside = parentWidget() && x() > parentWidget()->width() / 3;
    m_buttons->setDirection(beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const std::array<QWidget*, 4> leastNeededFirst{m_medal, m_techniques, m_par, m_counts};
    for (QWidget* part : leastNeededFirst)
        part->setVisible(beside || part != m_medal);
    for (QWidget* part : leastNeededFirst)
        if (beside && body()->totalHeightForWidth(width()) > height())
            part->hide();
}

} // namespace ninegrid
