import "./review.css";
