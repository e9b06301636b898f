#include "app/ui/solo/kind_card.h"

#include "app/render/board_painter.h"
#include "app/text/words.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "core/generate/generator.h"
#include "core/logic/par.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace ninegrid {
namespace {

/// The sample clues, with these digits along them.
Grid filledSamples(Variant variant, std::span<const int> digits)
{
    Grid grid(*Layout::from({.clues = sampleCluesOf(variant)}));
    for (std::size_t index = 0; const Clue& clue : grid.layout().clues())
        for (const Cell cell : clue.cells)
            grid.set(cell, Digit(digits[index++]));
    return grid;
}

/// A real puzzle's corner need not have a line or a dot in it.
Grid picturedGrid(Variant variant)
{
    Rng rng(1);
    switch (variant) {
    case Variant::Thermo: return filledSamples(variant, std::array{2, 3, 6, 9});
    case Variant::Arrow: return filledSamples(variant, std::array{7, 3, 4});
    case Variant::Dots: return filledSamples(variant, std::array{4, 5, 3, 6});
    default: return generate(PuzzleKind{variant}, rng).givens();
    }
}

class KindPicture : public QWidget {
public:
    explicit KindPicture(Variant variant) : m_sheet(picturedGrid(variant))
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(84, 84) * zoom(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        // Clues can be made out only in a corner of the grid.
        const int magnified = m_sheet.layout().clues().empty() ? 1 : 3;
        QPainter painter(this);
        paintBoard(painter, QRectF(QPointF(), size() * magnified), {.sheet = m_sheet}, Theme::current());
    }

private:
    Sheet m_sheet;
};

} // namespace

KindCard::KindCard(Variant variant)
    : m_grid(new QGridLayout), m_picture(new KindPicture(variant)), m_levels(new QWidget)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel(Words::variant(variant), TextStyle::Strong));
    words->addWidget(makeLabel(ruleOf(variant), TextStyle::Quiet));
    words->addStretch();

    auto* levels = new QHBoxLayout(m_levels);
    levels->setContentsMargins({});
    levels->setSpacing(4);
    for (const Level level : soloLevelsOf(variant)) {
        auto* button = new Button(Words::level(level));
        button->setAccessibleName(Words::level(level, variant));
        button->setMinimumWidth(touchTarget);
        if (variant == Variant::Classic) {
            button->setToolTip(describe(level));
            button->setAccessibleDescription(describe(level));
        } else {
            button->setAccessibleDescription(ruleOf(variant));
        }
        levels->addWidget(button);
        connect(button, &Button::clicked, this, [this, level] { emit chosen(level); });
    }
    setFocusProxy(levels->itemAt(0)->widget());

    m_grid->setColumnStretch(1, 1);
    m_grid->setRowStretch(0, 1);
    m_grid->setSpacing(8);
    m_grid->addLayout(words, 0, 1);
    body()->setContentsMargins(12, 10, 12, 10);
    body()->addLayout(m_grid);
    setButtonsBesidePicture(false);
}

void KindCard::setButtonsBesidePicture(bool beside)
{
    m_grid->removeWidget(m_picture);
    m_grid->removeWidget(m_levels);
    m_grid->addWidget(m_picture, 0, 0, beside ? 2 : 1, 1, Qt::AlignTop);
    m_grid->addWidget(m_levels, 1, beside ? 1 : 0, 1, beside ? 1 : 2);
}

QString KindCard::ruleOf(Variant variant)
{
    switch (variant) {
    //: The rule of each kind of puzzle, in one short line.
    case Variant::Classic: return tr("Every row, column and box holds 1 to 9 once.");
    case Variant::Killer: return tr("The digits in each cage add up to its sum.");
    case Variant::X: return tr("Both diagonals hold 1 to 9 once too.");
    case Variant::Jigsaw: return tr("Regions of any shape replace the boxes.");
    case Variant::Six: return tr("A shorter game, with the digits 1 to 6.");
    case Variant::Four: return tr("A first puzzle, with the digits 1 to 4.");
    case Variant::Thermo: return tr("Digits rise along each thermometer.");
    case Variant::Arrow: return tr("An arrow’s digits add up to its circle.");
    case Variant::Dots: return tr("White dots mean one apart, black ones double.");
    }
    Q_UNREACHABLE();
}

QString KindCard::describe(Level level)
{
    if (level == Level::Extreme)
        return tr("Needs forcing chains.");
    //: What the four levels take. %1 is a number of minutes.
    const QStringList needs{tr("Needs only a look at each box. About %1 min."),
                            tr("Needs no notes. About %1 min."), tr("Needs notes and pairs. About %1 min."),
                            tr("Needs patterns or chains. About %1 min.")};
    return needs[static_cast<int>(level)].arg(
        std::chrono::round<std::chrono::minutes>(typicalPar(level)).count());
}

} // namespace ninegrid
