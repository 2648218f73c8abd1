/** One scale for deals and players. The twin of `games/deals/grades.py`, which explains it. */

/** @typedef {{points: number, games: number, peak?: number}} Skill Release 1.1 kept no peak. */

export const HIGHEST = 10;
const POINTS_A_GRADE = 6;
const MOST_POINTS = HIGHEST * POINTS_A_GRADE - 1;
const STRIDES = [6, 3, 2];
const GAMES_A_STRIDE = 10;
const LOSS_IN_STRIDES = 2;

/** @param {Skill} skill */
export const gradeOf = ({ points }) => 1 + Math.floor(points / POINTS_A_GRADE);

/**
 * @param {Skill} skill
 * @param {number} dealGrade
 * @param {boolean} won
 * @returns {Skill}
 */
export function skillAfter(skill, dealGrade, won) {
  const grade = gradeOf(skill);
  const { peak = grade } = skill;
  if (won ? dealGrade < grade - 1 : dealGrade > peak + 1) return skill;
  const stride = STRIDES[Math.min(Math.floor(skill.games / GAMES_A_STRIDE), STRIDES.length - 1)];
  const points = skill.points + (won ? stride : -LOSS_IN_STRIDES * stride);
  const moved = { points: Math.min(Math.max(points, 0), MOST_POINTS), games: skill.games + 1 };
  return { ...moved, peak: won ? gradeOf(moved) : peak };
}
