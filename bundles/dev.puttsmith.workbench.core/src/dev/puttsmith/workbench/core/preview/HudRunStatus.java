package dev.puttsmith.workbench.core.preview;

import java.util.List;

/** A run's health, and a badge for each thing that the player carries. */
public record HudRunStatus(int health, int mostHealth, List<HudCard.Button> badges) {}
