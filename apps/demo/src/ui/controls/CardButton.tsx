import { useId, type ReactElement, type ReactNode } from 'react';

interface CardButtonProps {
  className: string;
  picture: ReactNode;
  title: string;
  chosen: boolean;
  onClick: () => void;
  /** Describes it, under the title. */
  children: ReactNode;
}

/** One of a list of things to choose from, such as a mode or a lesson. */
export function CardButton({
  className,
  picture,
  title,
  chosen,
  onClick,
  children,
}: CardButtonProps): ReactElement {
  const id = useId();
  return (
    <button
      type="button"
      className={`card spread ${chosen ? 'chosen' : ''} ${className}`}
      aria-label={title}
      aria-describedby={id}
      aria-current={chosen}
      onClick={onClick}
    >
      {picture}
      <span className="lines">
        <strong>{title}</strong>
        <span id={id} className="note">
          {children}
        </span>
      </span>
    </button>
  );
}
