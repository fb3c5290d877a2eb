import "./stars.css";

const STAR = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z";

export function Star({ isEarned = true }: { isEarned?: boolean }) {
  return (
    <svg class={isEarned ? "star earned" : "star"} aria-hidden="true" viewBox="0 0 24 24">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ count, of }: { count: number; of: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${of} stars`}>
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} isEarned={index < count} />
      ))}
    </span>
  );
}
